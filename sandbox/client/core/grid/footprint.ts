import { meanBy, range } from "es-toolkit";
import type { Point } from "../../../common/geometry";
import type { BaseGrid, Offset } from "./base-grid";
import { HexagonalGrid } from "./hexagonal-grid";

/** In grid spaces for a token's fields, and in pixels as `sizeOn` returns it. */
export interface Size {
  width: number;
  height: number;
}

export function sizeOn(grid: BaseGrid, { width, height }: Size): Size {
  const { x, y } =
    grid instanceof HexagonalGrid ? grid.spanOf(width, height) : { x: width * grid.size, y: height * grid.size };
  return { width: x, height: y };
}

/** The centres of the spaces that a token covers, measured from its top left. */
function centres(grid: BaseGrid, { width, height }: Size): Point[] {
  if (grid instanceof HexagonalGrid) return grid.centresWithin(width, height);
  return range(Math.ceil(height)).flatMap((i) => range(Math.ceil(width)).map((j) => grid.getCenterPoint({ i, j })));
}

/** A token on three hexagons has its centre where they meet, which is not the middle of its bounds. */
export function centreOn(grid: BaseGrid, token: Point & Size): Point {
  const { width, height } = sizeOn(grid, token);
  const whole = grid.isHexagonal && Number.isInteger(token.width) && Number.isInteger(token.height);
  const points = whole ? centres(grid, token) : [{ x: width / 2, y: height / 2 }];
  return { x: token.x + meanBy(points, ({ x }) => x), y: token.y + meanBy(points, ({ y }) => y) };
}

export function snappedOn(grid: BaseGrid, token: Point & Size): Point {
  const [first] = centres(grid, token);
  if (grid.isGridless || !first) return { x: token.x, y: token.y };
  const { x, y } = grid.getCenterPoint({ x: token.x + first.x, y: token.y + first.y });
  return { x: x - first.x, y: y - first.y };
}

export function spacesOn(grid: BaseGrid, token: Point & Size): Offset[] {
  if (grid.isGridless) return [];
  const corner = snappedOn(grid, token);
  return centres(grid, token).map(({ x, y }) => grid.getOffset({ x: corner.x + x, y: corner.y + y }));
}
