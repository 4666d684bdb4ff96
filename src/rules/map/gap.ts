import { meanBy, minBy } from "es-toolkit";
import { bearingOf, type Point } from "./bearings";

/** The ground that a token takes up. Every length is in grid spaces. */
export interface Footprint {
  /** The middle of each space that it covers. Off the grid, just its own middle. */
  readonly spaces: readonly Point[];
  /** Off the grid, how much further than a token of one space it reaches from its middle. */
  readonly girth: number;
  readonly elevation: number;
  readonly height: number;
}

export interface Gap {
  /** The nearest parts of the two, to measure a range between. */
  readonly from: Point;
  readonly to: Point;
  readonly adjacent: boolean;
  readonly bearing: number | null;
}

/** Takes in a square's diagonal neighbour, at 1.41, and not a hexagon's next but one, at 1.73. */
const NEXT_DOOR = 1.5;

/** Tokens are placed in whole pixels, so spaces that are equally near may not seem so. */
const SLACK = 0.02;

export function between(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function middleOf(points: readonly Point[]): Point {
  return { x: meanBy(points, ({ x }) => x), y: meanBy(points, ({ y }) => y) };
}

function towards(from: Point, to: Point, length: number): Point {
  const share = Math.min(1, length / (between(from, to) || 1));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Large neighbours are judged by the spaces where they touch, and those further off by their middles. */
export function gapBetween(one: Footprint, other: Footprint): Gap {
  const [here, there] = [middleOf(one.spaces), middleOf(other.spaces)];
  const pairs = one.spaces.flatMap((from) => other.spaces.map((to) => ({ from, to, length: between(from, to) })));
  const nearest = minBy(pairs, ({ length }) => length) ?? { from: here, to: there, length: 0 };
  const from = towards(nearest.from, nearest.to, one.girth);
  const to = towards(nearest.to, from, other.girth);
  const level = one.elevation <= other.elevation + other.height && other.elevation <= one.elevation + one.height;
  const adjacent = level && between(from, to) <= NEXT_DOOR;
  const touching = pairs.filter(({ length }) => length <= nearest.length + SLACK);
  const contact = bearingOf(middleOf(touching.map((pair) => pair.from)), middleOf(touching.map((pair) => pair.to)));
  return { from, to, adjacent, bearing: (adjacent ? contact : null) ?? bearingOf(here, there) };
}
