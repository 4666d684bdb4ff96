import type { Point } from "../../../common/geometry";
import { BaseGrid, type Offset } from "./base-grid";

export class SquareGrid extends BaseGrid {
  protected override offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  protected override centreOf({ i, j }: Offset): Point {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  protected override groundLegs(from: Point, to: Point): number[] {
    return [to.x - from.x, to.y - from.y].map((pixels) => Math.abs(pixels) / this.size);
  }

  override getShape(): Point[] {
    const half = this.size / 2;
    return [
      { x: -half, y: -half },
      { x: half, y: -half },
      { x: half, y: half },
      { x: -half, y: half },
    ];
  }
}
