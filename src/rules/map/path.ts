import type { Point } from "./bearings";
import { between } from "./gap";

/** In grid spaces. A slanting line zigzags by up to 0.58 on hexagons, and the smallest corner sticks out by 0.71. */
const ZIGZAG = 0.6;

/** Whether a path, in grid spaces, keeps to the line between its ends and never doubles back. */
export function isStraight(path: readonly Point[]): boolean {
  const [start, end] = [path[0], path.at(-1)];
  if (!start || !end) return false;
  const length = between(start, end);
  if (length === 0) return path.every((point) => between(start, point) === 0);
  const [across, down] = [(end.x - start.x) / length, (end.y - start.y) / length];
  let reached = 0;
  return path.every(({ x, y }) => {
    const along = (x - start.x) * across + (y - start.y) * down;
    const aside = (x - start.x) * down - (y - start.y) * across;
    reached = Math.max(reached, along);
    return Math.abs(aside) <= ZIGZAG && reached - along <= ZIGZAG;
  });
}
