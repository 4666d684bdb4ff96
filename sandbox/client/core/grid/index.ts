import { GRID_TYPES } from "../../../common/constants";
import { guard } from "../guard";
import type { BaseGrid, GridConfig } from "./base-grid";
import { GridlessGrid } from "./gridless-grid";
import { HexagonalGrid } from "./hexagonal-grid";
import { SquareGrid } from "./square-grid";

export function makeGrid(config: GridConfig): BaseGrid {
  const kinds: Record<number, new (config: GridConfig) => BaseGrid> = {
    [GRID_TYPES.GRIDLESS]: GridlessGrid,
    [GRID_TYPES.SQUARE]: SquareGrid,
  };
  return guard("scene.grid", new (kinds[config.type] ?? HexagonalGrid)(config), ["columns", "even"]);
}
