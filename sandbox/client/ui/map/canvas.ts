import { clamp } from "es-toolkit";
import { guard } from "../../core/guard";
import { make, pixels, required, type Point } from "../dom";
import { Hooks, type Scene } from "../world";
import type { Token } from "./token";

export const stage = make("div", { class: "scene" });
export const drawn = new Map<string, Token>();

/** The point of the scene at the middle of the board, and the magnification. */
export const view = { x: 0, y: 0, scale: 1 };

const tokens = guard("canvas.tokens", {
  get placeables(): Token[] {
    return [...drawn.values()];
  },
  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  },
  get(id: string | null | undefined): Token | undefined {
    return drawn.get(id ?? "");
  },
  releaseAll(): void {
    for (const token of this.controlled) token.release();
  },
});

export const canvas = guard("canvas", {
  ready: false,
  scene: null as Scene | null,
  tokens,
  pan({ x = view.x, y = view.y, scale = view.scale }: Partial<typeof view>): void {
    Object.assign(view, { x, y, scale: clamp(scale, 0.1, 3) });
    const { clientWidth, clientHeight } = required("#board");
    stage.style.translate = `${pixels(clientWidth / 2 - x * view.scale)} ${pixels(clientHeight / 2 - y * view.scale)}`;
    stage.style.scale = String(view.scale);
    Hooks.callAll("canvasPan", canvas, { ...view });
  },
});

export function squareSize(): number {
  if (!canvas.scene) throw new Error("No scene is in view.");
  return canvas.scene.grid.size;
}

export function scenePoint({ clientX, clientY }: MouseEvent): Point {
  const { left, top } = stage.getBoundingClientRect();
  return { x: (clientX - left) / view.scale, y: (clientY - top) / view.scale };
}
