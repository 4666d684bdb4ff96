import { sumBy } from "es-toolkit";
import type { Dash } from "../../rules/labyrinth/charge";
import { bearingOf, type Point } from "../../rules/map/bearings";
import { gapBetween, type Footprint } from "../../rules/map/gap";
import { isStraight } from "../../rules/map/path";
import { inFeet } from "../../rules/map/units";

// Everything is read from stored positions, because the prepared ones lag while a token is sliding across the canvas.

type Token = TokenDocument.Implementation;
type Grid = foundry.grid.BaseGrid;

const MELEE_FEET = 5;

/** How one token lies from another. */
export interface Span {
  readonly feet: number;
  /** The same distance as the scene's ruler would give it. */
  readonly distance: number;
  readonly units: string;
  readonly feetAbove: number;
  readonly inMelee: boolean;
  readonly bearing: number | null;
}

function inSpaces({ size }: Grid, { x, y }: Point): Point {
  return { x: x / size, y: y / size };
}

function measure(grid: Grid, ends: readonly (Point & { elevation?: number })[]): number {
  const path = ends.map((end) => ({ ...end, x: end.x * grid.size, y: end.y * grid.size }));
  return (grid.measurePath(path, {}) as { distance: number }).distance;
}

function placeOf({ _source: { x, y, elevation, width, height } }: Token): Omit<TokenDocument.Position, "shape"> {
  return { x, y, elevation, width, height };
}

function footprintOf(token: Token, grid: Grid): Footprint {
  const at = placeOf(token);
  const covered = token.getOccupiedGridSpaceOffsets(at).map(({ i, j }) => grid.getCenterPoint({ i, j }));
  const height = Math.max(1, Math.min(at.width, at.height));
  return {
    spaces: (covered.length > 0 ? covered : [token.getCenterPoint(at)]).map((point) => inSpaces(grid, point)),
    girth: covered.length > 0 ? 0 : (height - 1) / 2,
    elevation: at.elevation / grid.distance,
    height,
  };
}

/** Null unless the two are on one scene. */
export function spanBetween(one: Token | null | undefined, other: Token | null | undefined): Span | null {
  if (!one?.parent || one.parent !== other?.parent) return null;
  const { grid } = one.parent;
  const { from, to, adjacent, bearing } = gapBetween(footprintOf(one, grid), footprintOf(other, grid));
  const above = one._source.elevation - other._source.elevation;
  const distance = measure(grid, [
    { ...from, elevation: above },
    { ...to, elevation: 0 },
  ]);
  const { units } = grid;
  const feet = inFeet(distance, units);
  return { feet, distance, units, feetAbove: inFeet(above, units), inMelee: adjacent || feet <= MELEE_FEET, bearing };
}

/** A step that Foundry thinks impossible costs Infinity, or null once it has been stored. */
function costOf({ cost }: { cost: number }): number {
  return Number.isFinite(cost) ? cost : 0;
}

/** Since the round began. Foundry records movement only in a fight. */
export function feetMoved({ movementHistory, parent }: Token): number {
  return inFeet(sumBy(movementHistory, costOf), parent?.grid.units ?? "");
}

/** Null unless the token has moved this round, and all in one straight line. */
export function dashOf(token: Token): Dash | null {
  const { movementHistory: history, parent } = token;
  const [first] = history;
  if (!parent || !first) return null;
  const { grid } = parent;
  const path = [...history, placeOf(token)].map((at) => inSpaces(grid, token.getCenterPoint(at)));
  const [start, end] = [path[0], path.at(-1)];
  if (!start || !end || !isStraight(path)) return null;
  // A history that leaves out its origin begins with a stretch of unknown direction, which counts if no corner follows.
  const lead = history.slice(0, -1).every(({ intermediate }) => intermediate) ? costOf(first) : 0;
  return { feet: inFeet(lead + measure(grid, [start, end]), grid.units), heading: bearingOf(start, end) };
}
