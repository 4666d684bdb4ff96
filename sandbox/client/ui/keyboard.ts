import { sumBy } from "es-toolkit";
import { instances } from "./api/application";
import { closest, isTyping, type Point } from "./dom";
import { pressHotbarKey } from "./hotbar";
import { canvas, squareSize } from "./map/canvas";
import { closeHud, openHud } from "./map/hud";
import { deleteControlled, moveControlled, turnControlled } from "./map/moves";
import { select, showSheet, tokenAt } from "./map/pointer";

const STEPS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** The arrow keys that are down: two together point along a diagonal. */
const held = new Set<string>();

function heldDirection(): Point {
  const steps = [...held].flatMap((key) => STEPS[key] ?? []);
  return { x: sumBy(steps, ({ x }) => x), y: sumBy(steps, ({ y }) => y) };
}

/** Escape backs out one layer at a time: the token's controls, then every window, then the selection. */
function dismiss(): void {
  if (closeHud()) return;
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  for (const open of windows) void open.close({ closeKey: true });
  if (windows.length === 0) canvas.tokens.releaseAll();
}

function target(event: KeyboardEvent): void {
  const token = canvas.tokens.placeables.find(({ hover }) => hover) ?? tokenAt(event);
  if (token) token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  else if (!event.shiftKey)
    for (const other of canvas.tokens.placeables) other.setTarget(false, { releaseOthers: false });
}

function onMapKey(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const focused = tokenAt(event);
  if (step) held.add(event.key);
  if (step && event.shiftKey) void turnControlled(heldDirection());
  else if (step) void moveControlled({ x: step.x * squareSize(), y: step.y * squareSize() }, "keyboard");
  else if (event.key === "Delete" || event.key === "Backspace") void deleteControlled();
  else if (focused && event.key === " ") select(focused, event.shiftKey);
  else if (focused && event.key === "Enter") showSheet(focused);
  else if (focused && event.code === "KeyH") openHud(focused);
  else return;
  event.preventDefault();
}

export function listenToKeyboard(): void {
  document.addEventListener("keyup", ({ key }) => held.delete(key));
  window.addEventListener("blur", () => held.clear());
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || (isTyping(event) && !closest(event, "#token-hud"))) return;
    if (event.key === "Escape") dismiss();
    else if (!isTyping(event) && /^Digit\d$/.test(event.code)) pressHotbarKey(Number(event.code.at(-1)));
    else if (isTyping(event) || !canvas.ready) return;
    else if (event.code === "KeyT") target(event);
    else if (!closest(event, ".application, #sidebar")) onMapKey(event);
  });
}
