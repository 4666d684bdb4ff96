import { closest, icon, make, parseElements, pixels, type Point } from "../dom";
import { generation, localize } from "../world";

type Condition = boolean | ((target: HTMLElement) => boolean);

/** Version 13 reads `name`, `condition` and `callback`; version 14 reads `label`, `visible` and `onClick`. */
export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
}

/** An entry of the sandbox's own, spelt for the version that it poses as. */
export function entryFor(
  label: string,
  iconHTML: string,
  run: (target: HTMLElement) => unknown,
  visible: Condition = true,
): MenuEntry {
  return generation() >= 14
    ? { label, icon: iconHTML, visible, onClick: (_event, target) => run(target) }
    : { name: label, icon: iconHTML, condition: visible, callback: run };
}

export function glyph(name: string): string {
  return icon(`fa-solid fa-fw ${name}`).outerHTML;
}

function drawEntry(entry: MenuEntry, target: HTMLElement, menu: HTMLElement): HTMLElement[] {
  const modern = generation() >= 14;
  const [label, visible = true] = modern ? [entry.label, entry.visible] : [entry.name, entry.condition];
  if (label === undefined) throw new Error(`A context menu entry has no ${modern ? "label" : "name"}.`);
  if (!(typeof visible === "function" ? visible(target) : visible)) return [];
  const attributes = { type: "button", role: "menuitem", class: "context-item" };
  const item = make("button", attributes, ...parseElements(entry.icon ?? ""), make("span", {}, localize(label)));
  item.addEventListener("click", (event) => {
    menu.hidePopover();
    if (modern) entry.onClick?.(event, target);
    else entry.callback?.(target);
  });
  return [item];
}

export function showMenu(entries: MenuEntry[], target: HTMLElement, at?: Point): void {
  document.getElementById("context-menu")?.remove();
  // An automatic popover would be dismissed by the release of the right-click that opened it.
  const menu = make("div", { id: "context-menu", role: "menu", popover: "manual" });
  const items = entries.flatMap((entry) => drawEntry(entry, target, menu));
  if (items.length === 0) return;
  menu.append(...items);
  document.body.append(menu);
  menu.showPopover();
  const { left, bottom } = target.getBoundingClientRect();
  menu.style.left = pixels(Math.min(at?.x ?? left, window.innerWidth - menu.offsetWidth));
  menu.style.top = pixels(Math.min(at?.y ?? bottom, window.innerHeight - menu.offsetHeight));
  items[0]?.focus();
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (!items.some((item) => item === relatedTarget)) menu.hidden = true;
  });
  menu.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) items.at((items.findIndex((item) => item === event.target) + step) % items.length)?.focus();
    if (event.key === "Escape") menu.hidePopover();
    event.stopPropagation();
  });
}

export class ContextMenu {
  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  constructor(
    container: HTMLElement,
    selector: string,
    public menuItems: MenuEntry[],
    { eventName = "contextmenu", jQuery }: { eventName?: "contextmenu" | "click"; jQuery?: boolean } = {},
  ) {
    if (jQuery !== false && generation() < 14) {
      throw new Error("Pass jQuery: false, or version 13 hands jQuery objects to a context menu's callbacks.");
    }
    container.addEventListener(eventName, (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      showMenu(this.menuItems, target, eventName === "click" ? undefined : event);
    });
  }
}
