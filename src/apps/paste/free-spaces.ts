import { clamp, range, sortBy } from "es-toolkit";
import { middleOfView, type Point } from "./view";

type Scene = Scene.Implementation;
type Box = Point & { readonly width: number; readonly height: number };

function holds({ x, y, width, height }: Box, point: Point, margin = 0): boolean {
  return point.x > x - margin && point.x < x + width + margin && point.y > y - margin && point.y < y + height + margin;
}

/** The map itself, inside any padding. */
function mapOf(scene: Scene): Box {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  return { x: sceneX, y: sceneY, width: sceneWidth, height: sceneHeight };
}

/** The centres of the spaces up to `reach` rows and columns away. A gridless scene is given squares. */
function centresAround({ grid }: Scene, middle: Point, reach: number): Point[] {
  const steps = range(-reach, reach + 1);
  const { i, j } = grid.getOffset(middle);
  return steps.flatMap((down) =>
    steps.map((across) =>
      grid.isGridless
        ? { x: middle.x + across * grid.size, y: middle.y + down * grid.size }
        : grid.getCenterPoint({ i: i + down, j: j + across }),
    ),
  );
}

/** The top left corners of the free spaces nearest the middle of the view, in reading order. There may be too few. */
export function freeSpaces(scene: Scene, wanted: number): Point[] {
  const { size, sizeX, sizeY, isGridless } = scene.grid;
  const map = mapOf(scene);
  const { x = map.x + map.width / 2, y = map.y + map.height / 2 } = middleOfView(scene);
  const middle = { x: clamp(x, map.x, map.x + map.width), y: clamp(y, map.y, map.y + map.height) };
  const taken = scene.tokens.map((token) => ({ x: token._source.x, y: token._source.y, ...token.getSize() }));
  const isFree = (centre: Point): boolean =>
    holds(map, centre, -size / 3) && !taken.some((box) => holds(box, centre, isGridless ? size / 2 : 0));

  let free: Point[];
  const furthest = (4 * Math.max(map.width, map.height)) / size;
  for (let reach = Math.ceil(Math.sqrt(wanted)); ; reach *= 2) {
    free = centresAround(scene, middle, reach).filter(isFree);
    if (free.length >= wanted || reach > furthest) break;
  }
  const nearest = sortBy(free, [(centre) => Math.hypot(centre.x - middle.x, centre.y - middle.y)]).slice(0, wanted);
  return sortBy(nearest, ["y", "x"]).map((centre) => ({
    x: Math.round(centre.x - sizeX / 2),
    y: Math.round(centre.y - sizeY / 2),
  }));
}
