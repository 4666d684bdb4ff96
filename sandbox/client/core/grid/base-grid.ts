import { sum, sumBy, windowed } from "es-toolkit";
import { GRID_DIAGONALS, GRID_TYPES } from "../../../common/constants";
import type { Point } from "../../../common/geometry";
import { guard } from "../guard";
import { lengthUnder } from "./diagonals";

/** A row, a column and perhaps a layer. */
export interface Offset {
  i: number;
  j: number;
  k?: number;
}

type Place = Point & { elevation?: number };
type Coordinates = Place | Offset;

export interface GridConfig {
  type: number;
  size: number;
  distance: number;
  units: string;
  diagonals: number;
}

export interface Measurement {
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
  euclidean: number;
}

export function total(parts: Measurement[]): Measurement {
  const of = (key: keyof Measurement): number => sumBy(parts, (part) => part[key]);
  return {
    distance: of("distance"),
    cost: of("cost"),
    spaces: of("spaces"),
    diagonals: of("diagonals"),
    euclidean: of("euclidean"),
  };
}

export abstract class BaseGrid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  protected readonly rule: number;
  sizeX: number;
  sizeY: number;

  constructor({ type, size, distance, units, diagonals }: GridConfig) {
    this.type = type;
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
    this.rule = diagonals;
  }

  get isGridless(): boolean {
    return this.type === GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === GRID_TYPES.SQUARE;
  }

  get isHexagonal(): boolean {
    return this.type >= GRID_TYPES.HEXODDR;
  }

  get diagonals(): number | undefined {
    return this.isGridless ? undefined : this.rule;
  }

  protected abstract offsetAt(point: Point): Offset;

  protected abstract centreOf(offset: Offset): Point;

  /** How many spaces lie between two points along each of the grid's axes on the ground. */
  protected abstract groundLegs(from: Point, to: Point): number[];

  /** The corners of a space, about its centre. */
  abstract getShape(): Point[];

  getOffset(at: Coordinates): Offset {
    if ("i" in at) return { ...at };
    const layer = at.elevation === undefined ? {} : { k: Math.floor(at.elevation / this.distance + 1e-8) };
    return { ...this.offsetAt(at), ...layer };
  }

  getCenterPoint(at: Coordinates): Place {
    const offset = this.getOffset(at);
    return { ...this.centreOf(offset), ...(offset.k === undefined ? {} : { elevation: offset.k * this.distance }) };
  }

  getTopLeftPoint(at: Coordinates): Place {
    const centre = this.getCenterPoint(at);
    return { ...centre, x: centre.x - this.sizeX / 2, y: centre.y - this.sizeY / 2 };
  }

  testAdjacency(one: Coordinates, other: Coordinates): boolean {
    return this.steps(one, other).spaces === 1;
  }

  protected legs(from: Place, to: Place): number[] {
    return [...this.groundLegs(from, to), Math.abs(this.climb(from, to))].sort((a, b) => b - a);
  }

  protected climb(from: Place, to: Place): number {
    return from.elevation === undefined || to.elevation === undefined
      ? 0
      : (to.elevation - from.elevation) / this.distance;
  }

  /** The straight line between two points, in grid spaces. */
  protected beeline(from: Place, to: Place): number {
    return Math.hypot((to.x - from.x) / this.size, (to.y - from.y) / this.size, this.climb(from, to));
  }

  protected steps(from: Coordinates, to: Coordinates): Pick<Measurement, "spaces" | "diagonals"> {
    const legs = this.legs(this.getCenterPoint(from), this.getCenterPoint(to)).map(Math.round);
    const [spaces = 0, diagonals = 0] = this.rule === GRID_DIAGONALS.ILLEGAL ? [sum(legs)] : legs;
    return { spaces, diagonals };
  }

  /** Distance runs between the very points given; cost, between the centres of their spaces. */
  measurePath(
    path: Coordinates[],
    options: object = {},
  ): Measurement & Record<"segments" | "waypoints", Measurement[]> {
    if ("cost" in options) throw new Error("The sandbox does not implement cost functions.");
    const points = path.map((at) => ("i" in at ? this.getCenterPoint(at) : at));
    const segments: Measurement[] = [];
    for (const [from, to] of windowed(points, 2) as [Place, Place][]) {
      const taken = total(segments).diagonals;
      const length = (a: Place, b: Place): number => lengthUnder(this.rule, this.legs(a, b), taken) * this.distance;
      segments.push({
        ...this.steps(from, to),
        distance: length(from, to),
        cost: length(this.getCenterPoint(from), this.getCenterPoint(to)),
        euclidean: this.beeline(from, to) * this.distance,
      });
    }
    const waypoints = points.map((_, index) => total(segments.slice(0, index)));
    return guard("a measured path", { ...total(segments), segments, waypoints });
  }
}
