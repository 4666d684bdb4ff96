// A bearing is in degrees, as a token's rotation is: 0 is south, 90 west, 180 north and 270 east.

/** On a map, y runs down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const COMPASS = ["s", "sw", "w", "nw", "n", "ne", "e", "se"] as const;
export const SECTOR = 360 / COMPASS.length;

/** Half the sweep of the three sectors in front. */
export const FRONT = 1.5 * SECTOR;

export function withinCircle(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** Null when the two points are one. It is rounded so that an exact boundary is not missed by a float's last digit. */
export function bearingOf(from: Point, to: Point): number | null {
  if (from.x === to.x && from.y === to.y) return null;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI - 90;
  return withinCircle(Math.round(degrees * 1000) / 1000);
}

/** How far a bearing lies to the right of a facing. To the left is negative. */
export function toTheRight(facing: number, bearing: number): number {
  return withinCircle(bearing - facing + 180) - 180;
}

export function compassPoint(bearing: number): (typeof COMPASS)[number] {
  return COMPASS[Math.round(withinCircle(bearing) / SECTOR)] ?? "s";
}
