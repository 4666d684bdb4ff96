import { range, uniqBy } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { makeGrid } from "../../sandbox/client/core/grid";
import { centreOn, sizeOn, snappedOn, spacesOn } from "../../sandbox/client/core/grid/footprint";
import { GRID_DIAGONALS, GRID_TYPES } from "../../sandbox/common/constants";

const gridOf = (type: keyof typeof GRID_TYPES, rule: keyof typeof GRID_DIAGONALS = "EQUIDISTANT") =>
  makeGrid({ type: GRID_TYPES[type], diagonals: GRID_DIAGONALS[rule], size: 100, distance: 5, units: "ft" });

const at = (i: number, j: number) => ({ i, j });
const block = range(7).flatMap((i) => range(7).map((j) => at(i, j)));

test.each([
  ["EQUIDISTANT", 20],
  ["EXACT", 5 + 15 * Math.SQRT2],
  ["APPROXIMATE", 27.5],
  ["RECTILINEAR", 35],
  ["ALTERNATING_1", 25],
  ["ALTERNATING_2", 30],
  ["ILLEGAL", 35],
] as const)("three diagonals and a straight step under %s are %d ft, whole or in parts", (rule, feet) => {
  const grid = gridOf("SQUARE", rule);
  expect(grid.measurePath([at(0, 0), at(3, 4)]).distance).toBeCloseTo(feet);
  expect(grid.measurePath([at(0, 0), at(1, 1), at(2, 2), at(3, 4)]).distance).toBeCloseTo(feet);
  expect(block.filter((space) => grid.testAdjacency(space, at(3, 3)))).toHaveLength(rule === "ILLEGAL" ? 4 : 8);
});

test("a gridless scene measures straight lines, height included, and has no neighbours", () => {
  const grid = gridOf("GRIDLESS");
  const from = { x: 10, y: 10, elevation: 0 };
  expect(grid.measurePath([from, { x: 310, y: 410, elevation: 60 }])).toMatchObject({ distance: 65, spaces: 0 });
  expect(grid.testAdjacency(from, { x: 11, y: 10 })).toBe(false);
  expect(spacesOn(grid, { ...from, width: 2, height: 2 })).toEqual([]);
});

test("a large token covers a block of squares from its snapped place", () => {
  const token = { x: 130, y: 280, width: 2, height: 2 };
  expect(spacesOn(gridOf("SQUARE"), token)).toEqual([at(3, 1), at(3, 2), at(4, 1), at(4, 2)]);
  expect(centreOn(gridOf("SQUARE"), token)).toEqual({ x: 230, y: 380 });
});

describe.each([
  ["HEXODDR", at(4, 4), at(4, 2)],
  ["HEXEVENR", at(4, 2), at(4, 4)],
  ["HEXODDQ", at(4, 4), at(2, 4)],
  ["HEXEVENQ", at(2, 4), at(4, 4)],
] as const)("on %s", (type, near, far) => {
  const grid = gridOf(type);

  test("a hexagon has six neighbours, each one space away", () => {
    const neighbours = block.filter((space) => grid.testAdjacency(space, at(3, 3)));
    expect(neighbours.map((space) => grid.measurePath([space, at(3, 3)]).distance)).toEqual(Array(6).fill(5));
    expect(neighbours).toContainEqual(near);
    expect(neighbours).not.toContainEqual(far);
  });

  test("a point just inside any corner belongs to the hexagon", () => {
    for (const space of block) {
      const { x, y } = grid.getCenterPoint(space);
      const found = grid.getShape().map((corner) => grid.getOffset({ x: x + corner.x * 0.99, y: y + corner.y * 0.99 }));
      expect(found).toEqual(Array(6).fill(space));
    }
  });

  test("tokens of sizes 1 to 4 cover 1, 3, 7 and 12 hexagons", () => {
    const covered = (size: number) =>
      uniqBy(spacesOn(grid, { x: 333, y: 271, width: size, height: size }), (space) => JSON.stringify(space));
    expect([1, 2, 3, 4].map((size) => covered(size).length)).toEqual([1, 3, 7, 12]);
  });

  test("a small token snaps to the hexagon under it", () => {
    const corner = grid.getTopLeftPoint(at(2, 3));
    const token = { x: corner.x + 20, y: corner.y - 20, width: 1, height: 1 };
    expect(snappedOn(grid, token)).toEqual({ x: expect.closeTo(corner.x), y: expect.closeTo(corner.y) });
    expect(sizeOn(grid, token)).toEqual({ width: expect.closeTo(grid.sizeX), height: expect.closeTo(grid.sizeY) });
  });
});
