export interface Point {
  x: number;
  y: number;
}

export interface ElevatedPoint extends Point {
  elevation: number;
}

export function turnedAbout(pivot: Point, { x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [dx, dy] = [x - pivot.x, y - pivot.y];
  return { x: pivot.x + dx * cos - dy * sin, y: pivot.y + dx * sin + dy * cos };
}

/** The token rotation that faces this way. 0 faces south, and it grows clockwise. */
export function rotationFacing({ x, y }: Point): number {
  return Math.round((Math.atan2(y, x) * 180) / Math.PI + 270) % 360;
}

/** A ray from a point inside crosses the outline an odd number of times. */
export function encloses(outline: Point[], { x, y }: Point): boolean {
  const crossings = outline.filter((from, index) => {
    const to = outline.at(index - 1) ?? from;
    return from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
  });
  return crossings.length % 2 === 1;
}
