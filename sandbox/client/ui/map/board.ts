import { debounce } from "es-toolkit";
import { pixels, required } from "../dom";
import { game, Hooks, onChange } from "../world";
import { canvas, drawn, stage } from "./canvas";
import { drawGround, ground } from "./ground";
import { closeHud, drawHud } from "./hud";
import { listenToPointer } from "./pointer";
import { Token } from "./token";
import { drawToken } from "./token-art";

function fitScene(board: HTMLElement): void {
  if (!canvas.scene) return;
  const { width, height } = canvas.scene;
  closeHud();
  canvas.pan({ x: width / 2, y: height / 2, scale: Math.min(board.clientWidth / width, board.clientHeight / height) });
}

function syncTokens(): void {
  for (const [id, token] of drawn) {
    const gone = canvas.scene?.tokens.get(id) !== token.document;
    if (!gone && token.visible) continue;
    token.release();
    token.setTarget(false, { releaseOthers: false });
    token.element.remove();
    if (gone) drawn.delete(id);
  }
  for (const source of canvas.scene?.tokens ?? []) {
    const token = drawn.get(source.id) ?? new Token(source);
    drawn.set(source.id, token);
    if (token.visible && !token.element.isConnected) stage.append(token.element);
  }
}

function redraw(): void {
  for (const token of drawn.values()) drawToken(token);
  drawHud();
}

export function showViewedScene(): void {
  const scene = game.scenes.viewed;
  for (const token of drawn.values()) {
    token.release();
    token.setTarget(false);
  }
  Object.assign(canvas, { scene: scene ?? null, ready: Boolean(scene) });
  stage.hidden = !scene;
  syncTokens();
  if (!scene) return;
  const { width, height, background, backgroundColor } = scene;
  const backgroundImage = background.src ? `url(${JSON.stringify(background.src)})` : "";
  Object.assign(stage.style, { width: pixels(width), height: pixels(height), backgroundImage, backgroundColor });
  drawGround(scene);
  fitScene(required("#board"));
  redraw();
  Hooks.callAll("canvasReady", canvas);
}

export function startBoard(): void {
  const board = required("#board");
  board.append(stage);
  stage.append(ground);
  showViewedScene();
  listenToPointer(board);
  window.addEventListener("resize", () => fitScene(board));
  onChange(["Scene", "Region"], () => {
    if ((game.scenes.viewed ?? null) !== canvas.scene) showViewedScene();
    else if (canvas.scene) drawGround(canvas.scene);
  });
  // One write may fire a hook for each of hundreds of documents.
  const redrawSoon = debounce(redraw, 0);
  onChange(["Token"], syncTokens);
  onChange(["Scene", "Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"], redrawSoon);
  Hooks.on("targetToken", redrawSoon);
  Hooks.on("controlToken", redrawSoon);
}
