import type { Point } from "../../common/geometry";

export type { Point };
export type Attributes = Record<string, string | number | boolean | null | undefined>;
type Child = Node | string | false | null | undefined;

/** Builds an element. String children become text, so they need no escaping. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

export function icon(classes: string): HTMLElement {
  return make("i", { class: classes, inert: true });
}

export function iconButton(glyph: string, label: string, attributes: Attributes = {}): HTMLButtonElement {
  return make("button", {
    type: "button",
    class: `icon fa-solid ${glyph}`,
    "aria-label": label,
    "data-tooltip-text": label,
    ...attributes,
  });
}

export function parseElements(html: string): HTMLElement[] {
  const holder = make("div");
  holder.innerHTML = html;
  return [...holder.children].filter((child) => child instanceof HTMLElement);
}

/** The nearest match at or above the place where an event happened. */
export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function required(selector: string, root: ParentNode = document): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`Nothing on the page matches ${selector}.`);
  return element;
}

export function isTyping(event: Event): boolean {
  return closest(event, "input, select, textarea, [contenteditable]") !== null;
}

export function pixels(length: number | string | undefined): string {
  return typeof length === "number" ? `${String(length)}px` : "";
}

type DragListener = (travelled: Point) => void;
const DRAG_THRESHOLD = 4;

/** Follows a pressed pointer until it lifts. Neither listener hears a press that stays a click. */
export function followDrag(press: PointerEvent, onMove: DragListener, onDrop?: DragListener): void {
  const following = new AbortController();
  const { signal } = following;
  let travelled: Point | undefined;
  const move = (event: PointerEvent): void => {
    const offset = { x: event.clientX - press.clientX, y: event.clientY - press.clientY };
    if (!travelled && Math.hypot(offset.x, offset.y) < DRAG_THRESHOLD) return;
    travelled = offset;
    onMove(offset);
  };
  const lift = (): void => {
    following.abort();
    if (travelled) onDrop?.(travelled);
  };
  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", lift, { signal });
}
