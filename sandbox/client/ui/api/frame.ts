import { clamp } from "es-toolkit";
import { closest, followDrag, iconButton, make, pixels } from "../dom";
import type { Position, WindowOptions } from "./options";

export interface Frame {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  controls: HTMLButtonElement;
  close: HTMLButtonElement;
  content: HTMLElement;
  resize: HTMLElement;
}

export function buildFrame(element: HTMLElement, options: WindowOptions): Frame {
  const control = (glyph: string, label: string, action: string): HTMLButtonElement =>
    iconButton(`header-control ${glyph}`, label, { "data-action": action });
  const icon = make("i", { inert: true });
  const title = make("h1", { class: "window-title" });
  const controls = control("fa-ellipsis-vertical", "Toggle Controls", "toggleControls");
  const close = control("fa-xmark", "Close Window", "close");
  const header = make("header", { class: "window-header", role: "none" }, icon, title, controls, close);
  const content = document.createElement(options.contentTag);
  content.classList.add("window-content", ...options.contentClasses);
  const resize = make("div", { class: "window-resize-handle" });
  if (!element.matches("form, dialog")) element.role = "dialog";
  element.append(header, content, ...(options.resizable ? [resize] : []));
  return { header, icon, title, controls, close, content, resize };
}

export function makeMovable(element: HTMLElement, frame: Frame, move: (position: Position) => void): void {
  frame.header.addEventListener("pointerdown", (press) => {
    if (closest(press, "button")) return;
    const { left, top } = element.getBoundingClientRect();
    followDrag(press, ({ x, y }) => {
      move({ left: left + x, top: top + y });
    });
  });
  frame.resize.addEventListener("pointerdown", (press) => {
    press.preventDefault();
    const { width, height } = element.getBoundingClientRect();
    followDrag(press, ({ x, y }) => {
      move({ width: width + x, height: height + y });
    });
  });
}

/** Sizes a window and keeps it on screen, centred until it has a place of its own. */
export function place(element: HTMLElement, wanted: Position): Position {
  element.style.width = pixels(wanted.width);
  element.style.height = pixels(wanted.height);
  const along = (offset: number | undefined, room: number): number => clamp(offset ?? room / 2, 0, Math.max(room, 0));
  const left = along(wanted.left, window.innerWidth - element.offsetWidth);
  const top = along(wanted.top, window.innerHeight - element.offsetHeight);
  element.style.left = pixels(left);
  element.style.top = pixels(top);
  return { ...wanted, left, top };
}
