export interface Point {
  readonly x: number;
  readonly y: number;
}

const middles = new WeakMap<Scene.Implementation, Point>();

export function followView(): void {
  Hooks.on("canvasPan", ({ scene }, { x, y }) => {
    if (scene && typeof x === "number" && typeof y === "number") middles.set(scene, { x, y });
  });
}

/** The point of a scene that was last in the middle of the screen. */
export function middleOfView(scene: Scene.Implementation): Partial<Point> {
  return middles.get(scene) ?? {};
}
