import { closest, followDrag, make, pixels, type Point } from "../dom";
import { openSheet } from "../sheets/open-sheet";
import { TextEditor } from "../ux/text-editor";
import { Actor, fromUuid, Hooks } from "../world";
import { canvas, scenePoint, stage, view } from "./canvas";
import { closeHud, openHud } from "./hud";
import { moveControlled, placeToken } from "./moves";
import type { Token } from "./token";

const DOUBLE_CLICK_MS = 350;
const ZOOM_STEP = 1.1;

export function tokenAt(event: Event): Token | undefined {
  return canvas.tokens.get(closest(event, "[data-token-id]")?.dataset.tokenId);
}

export function select(token: Token, adding: boolean): void {
  if (adding && token.controlled) token.release();
  else if (token.isOwner) token.control({ releaseOthers: !adding && !token.controlled });
}

export function showSheet({ actor }: Token): void {
  if (actor?.visible) openSheet(actor);
}

function inScene({ x, y }: Point): Point {
  return { x: x / view.scale, y: y / view.scale };
}

function dragTokens(press: PointerEvent): void {
  const dragged = canvas.tokens.controlled;
  const shift = ({ x, y }: Point): void => {
    for (const { element } of dragged) element.style.translate = `${pixels(x)} ${pixels(y)}`;
  };
  followDrag(
    press,
    (travelled) => shift(inScene(travelled)),
    (travelled) => void moveControlled(inScene(travelled), "dragging").finally(() => shift({ x: 0, y: 0 })),
  );
}

function dragBox(press: PointerEvent): void {
  if (!press.shiftKey) canvas.tokens.releaseAll();
  const start = scenePoint(press);
  const box = make("div", { class: "selection-box" });
  const bounds = (travelled: Point): DOMRect => {
    const { x, y } = inScene(travelled);
    return new DOMRect(start.x, start.y, x, y);
  };
  const stretch = (travelled: Point): void => {
    const { left, top, right, bottom } = bounds(travelled);
    Object.assign(box.style, {
      left: pixels(left),
      top: pixels(top),
      width: pixels(right - left),
      height: pixels(bottom - top),
    });
    stage.append(box);
  };
  followDrag(press, stretch, (travelled) => {
    box.remove();
    const { left, top, right, bottom } = bounds(travelled);
    for (const token of canvas.tokens.placeables) {
      const { x, y } = token.center;
      if (x >= left && x <= right && y >= top && y <= bottom) token.control({ releaseOthers: false });
    }
  });
}

function dragView(press: PointerEvent): void {
  const from = { ...view };
  followDrag(press, ({ x, y }) => canvas.pan({ x: from.x - x / view.scale, y: from.y - y / view.scale }));
}

function onPress(press: PointerEvent): void {
  if (closest(press, "#token-hud")) return;
  closeHud();
  const token = tokenAt(press);
  if (!token) return press.button === 0 ? dragBox(press) : dragView(press);
  if (press.button !== 0) return;
  select(token, press.shiftKey);
  if (token.controlled) dragTokens(press);
}

/** Watches the whole page, because a token or tracker row redrawn under the pointer never hears it leave. */
function onHover(event: PointerEvent): void {
  const hovered = tokenAt(event);
  for (const token of canvas.tokens.placeables) token.highlight(token === hovered);
}

let lastRightClick: { token: Token; at: number } | undefined;

function onRightClick(event: MouseEvent): void {
  event.preventDefault();
  const token = tokenAt(event);
  if (!token) return;
  const double = lastRightClick?.token === token && event.timeStamp - lastRightClick.at < DOUBLE_CLICK_MS;
  lastRightClick = double ? undefined : { token, at: event.timeStamp };
  if (double) token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  else if (token.isOwner) openHud(token);
}

async function onDrop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const point = scenePoint(event);
  const data = TextEditor.implementation.getDragEventData(event);
  if (!Hooks.call("dropCanvasData", canvas, { ...data, ...point }, event) || data.type !== "Actor") return;
  const actor = await fromUuid(String(data.uuid));
  if (actor instanceof Actor) await placeToken(actor, point);
}

export function listenToPointer(board: HTMLElement): void {
  board.addEventListener("pointerdown", onPress);
  board.addEventListener("contextmenu", onRightClick);
  document.addEventListener("pointerover", onHover, { capture: true });
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", onDrop);
  board.addEventListener("dblclick", (event) => {
    const token = tokenAt(event);
    if (token) showSheet(token);
  });
  board.addEventListener(
    "wheel",
    ({ deltaY }) => {
      closeHud();
      canvas.pan({ scale: view.scale * ZOOM_STEP ** -Math.sign(deltaY) });
    },
    { passive: true },
  );
}
