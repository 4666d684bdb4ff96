import { capitalize, invert, mapValues } from "es-toolkit";
import type { GivenOptions } from "../api/options";
import { closest, iconButton, make } from "../dom";
import { createSelect, labelled } from "../templates/inputs";
import type { FormDataExtended } from "../ux/form-data-extended";
import {
  CONST,
  generation,
  getProperty,
  setProperty,
  sourceOf,
  sourcesOf,
  type ActiveEffect,
  type Source,
} from "../world";
import { PlainSheet, submitFooter } from "./plain-sheet";

const changesPath = (): string => (generation() >= 14 ? "system.changes" : "changes");

function modeSelect(name: string, change: Source): HTMLElement {
  const words = mapValues(invert(CONST.ACTIVE_EFFECT_MODES), capitalize<string>);
  const label = { "aria-label": "Change mode" };
  if (generation() < 14) {
    const selected = change.mode ?? CONST.ACTIVE_EFFECT_MODES.ADD;
    return createSelect(words, { selected }, { ...label, name: `${name}.mode`, "data-dtype": "Number" });
  }
  const types = Object.values(words).map((word) => ({ value: word.toLowerCase(), label: word }));
  return createSelect(types, { selected: change.type ?? "add" }, { ...label, name: `${name}.type` });
}

function changeRow(change: Source, index: number): HTMLElement {
  const name = `${changesPath()}.${index}`;
  const text = (key: string, label: string): HTMLElement =>
    make("input", {
      name: `${name}.${key}`,
      value: String(change[key] ?? ""),
      "aria-label": label,
      placeholder: label,
    });
  return make(
    "div",
    { class: "change", "data-index": index },
    text("key", "Attribute key"),
    modeSelect(name, change),
    text("value", "Value"),
    typeof change.phase === "string" && make("input", { type: "hidden", name: `${name}.phase`, value: change.phase }),
    iconButton("fa-trash", "Remove change", { "data-action": "deleteChange" }),
  );
}

function addChange(this: ActiveEffectConfig, _event: MouseEvent, button: HTMLElement): void {
  const last = button.previousElementSibling?.getAttribute("data-index") ?? -1;
  button.before(changeRow({}, Number(last) + 1));
}

function deleteChange(event: MouseEvent): void {
  closest(event, ".change")?.remove();
}

export class ActiveEffectConfig extends PlainSheet<ActiveEffect> {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["effect-config"],
    window: { icon: "fa-solid fa-person-rays" },
    actions: { addChange, deleteChange },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const source = this.document._source;
    const tick = (name: string): HTMLElement =>
      make("input", { type: "checkbox", name, checked: source[name] === true });
    const rows = sourcesOf(getProperty(source, changesPath())).map(changeRow);
    const add = make("button", { type: "button", "data-action": "addChange" }, "Add change");
    return [
      labelled("Name", make("input", { name: "name", value: String(source.name) })),
      labelled("Effect suspended", tick("disabled")),
      ...(this.document.parent?.documentName === "Item" ? [labelled("Apply to actor", tick("transfer"))] : []),
      make("fieldset", {}, make("legend", {}, "Changes"), ...rows, add),
      submitFooter("Submit Changes"),
    ];
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, formData: FormDataExtended): Source {
    const data = super._processFormData(event, form, formData);
    setProperty(data, changesPath(), Object.values(sourceOf(getProperty(data, changesPath()))));
    return data;
  }
}
