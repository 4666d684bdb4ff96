import { range, round } from "es-toolkit";
import { GRID_TYPES } from "../../../common/constants";
import { turnedAbout, type Point } from "../../../common/geometry";
import { BaseGrid, type GridConfig, type Offset } from "./base-grid";

/** From point to point, for a hexagon that is 1 from side to side. */
const LONG = 2 / Math.sqrt(3);
/** How far apart the rows lie, since each tucks into the last. */
const PITCH = 0.75 * LONG;

/** Worked out for rows of pointy-topped hexagons. Columns are the same with x and y swapped. */
export class HexagonalGrid extends BaseGrid {
  readonly columns: boolean;
  readonly even: boolean;

  constructor(config: GridConfig) {
    super(config);
    this.columns = this.type >= GRID_TYPES.HEXODDQ;
    this.even = this.type === GRID_TYPES.HEXEVENR || this.type === GRID_TYPES.HEXEVENQ;
    this[this.columns ? "sizeX" : "sizeY"] *= LONG;
  }

  private swapped({ x, y }: Point): Point {
    return this.columns ? { x: y, y: x } : { x, y };
  }

  private shift(row: number): number {
    return (row % 2 === 0) === this.even ? 0.5 : 0;
  }

  private inRow(row: number, along: number): Point {
    return this.swapped({ x: along * this.size, y: (row * PITCH + LONG / 2) * this.size });
  }

  protected override centreOf({ i, j }: Offset): Point {
    const [row, place] = this.columns ? [j, i] : [i, j];
    return this.inRow(row, place + this.shift(row));
  }

  protected override offsetAt(point: Point): Offset {
    const { x, y } = this.swapped(point);
    const above = Math.floor((y / this.size - LONG / 2) / PITCH);
    const nearestIn = (row: number): Offset => {
      const place = Math.floor(x / this.size - this.shift(row) + 0.5);
      return this.columns ? { i: place, j: row } : { i: row, j: place };
    };
    const [upper, lower] = [nearestIn(above), nearestIn(above + 1)];
    return this.beeline(point, this.centreOf(upper)) <= this.beeline(point, this.centreOf(lower)) ? upper : lower;
  }

  protected override groundLegs(from: Point, to: Point): number[] {
    const { x, y } = this.swapped({ x: Math.abs(to.x - from.x), y: Math.abs(to.y - from.y) });
    const rows = y / this.size / PITCH;
    return [round(Math.max(rows, x / this.size + rows / 2), 8)];
  }

  override getShape(): Point[] {
    const tip = { x: 0, y: (this.size * LONG) / 2 };
    return range(6).map((corner) => this.swapped(turnedAbout({ x: 0, y: 0 }, tip, corner * 60)));
  }

  /** The size in pixels of a token that is so many spaces wide and high. */
  spanOf(width: number, height: number): Point {
    const { x, y } = this.swapped({ x: width, y: height });
    return this.swapped({ x: x * this.size, y: (y < 1 ? y * LONG : LONG + (y - 1) * PITCH) * this.size });
  }

  /** The centres of a round token's spaces, from its top left: 1, 3, 7 and 12 of them for sizes 1 to 4. */
  centresWithin(width: number, height: number): Point[] {
    const { x: longest, y: rows } = this.swapped({ x: Math.ceil(width), y: Math.ceil(height) });
    return range(rows).flatMap((row) => {
      const lacking = Math.abs(row - Math.floor((rows - 1) / 2));
      return range(longest - lacking).map((place) => this.inRow(row, place + (lacking + 1) / 2));
    });
  }
}
