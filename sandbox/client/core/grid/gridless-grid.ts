import type { Point } from "../../../common/geometry";
import { BaseGrid, type Measurement, type Offset } from "./base-grid";

/** Every pixel is its own space, and none is next to another. */
export class GridlessGrid extends BaseGrid {
  protected override offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  protected override centreOf({ i, j }: Offset): Point {
    return { x: j, y: i };
  }

  protected override legs(from: Point, to: Point): number[] {
    return [Math.hypot(...super.legs(from, to))];
  }

  protected override steps(): Pick<Measurement, "spaces" | "diagonals"> {
    return { spaces: 0, diagonals: 0 };
  }

  protected override groundLegs(from: Point, to: Point): number[] {
    return [(to.x - from.x) / this.size, (to.y - from.y) / this.size];
  }

  override getShape(): Point[] {
    return [];
  }

  override getCenterPoint(at: Point | Offset): Point {
    return "i" in at ? super.getCenterPoint(at) : { ...at };
  }

  override getTopLeftPoint(at: Point | Offset): Point {
    return this.getCenterPoint(at);
  }
}
