import { range } from "es-toolkit";
import { make, required } from "./dom";
import { DragDrop } from "./ux/drag-drop";
import { notifications } from "./ux/notifications";
import { TextEditor } from "./ux/text-editor";
import { game, Hooks, onChange, type Macro } from "./world";

// The first of Foundry's five pages.
const SLOTS = 10;

function macroIn(slot: number): Macro | undefined {
  return game.macros.get(game.user.hotbar[slot] ?? null);
}

function onDrop(event: DragEvent, slot: number): void {
  const data = TextEditor.implementation.getDragEventData(event);
  if (Hooks.call("hotbarDrop", hotbar, data, slot))
    notifications.info("The sandbox's hotbar takes only what the system makes a macro for.");
}

function slotButton(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const key = String(slot % SLOTS);
  const button = make(
    "button",
    {
      type: "button",
      "data-slot": slot,
      "aria-label": macro?.name ?? `Empty slot ${key}`,
      "data-tooltip-text": macro?.name,
    },
    macro && make("img", { src: macro.img, alt: "", draggable: "false" }),
    make("span", { "aria-hidden": "true" }, key),
  );
  button.addEventListener("click", () => void macroIn(slot)?.execute());
  new DragDrop({ callbacks: { drop: (event) => onDrop(event, slot) } }).bind(button);
  return button;
}

const hotbar = {
  render(): void {
    required("#hotbar").replaceChildren(...range(1, SLOTS + 1).map(slotButton));
  },
};

/** The keys 1 to 9 run the macro in that slot, and 0 the tenth. */
export function pressHotbarKey(digit: number): void {
  void macroIn(digit || SLOTS)?.execute();
}

export function startHotbar(): void {
  hotbar.render();
  onChange(["User", "Macro"], () => hotbar.render());
}
