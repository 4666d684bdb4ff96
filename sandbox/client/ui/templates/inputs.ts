import { make, type Attributes } from "../dom";
import { localize, sourceOf, type Source } from "../world";

export interface ChoiceOptions {
  selected?: unknown;
  blank?: string | null;
  localize?: boolean;
  sort?: boolean;
  inverted?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

interface Choice {
  value: string;
  label: string;
  group?: unknown;
  disabled?: unknown;
}

/** An array of plain strings is keyed by position, as any other list is. */
export function listChoices(choices: unknown, options: ChoiceOptions): Choice[] {
  if (typeof choices !== "object" || !choices) throw new Error(`Choices must be a list, not ${String(choices)}.`);
  const { valueAttr = Array.isArray(choices) ? "value" : "", labelAttr = "label" } = options;
  const listed = Object.entries(choices).map(([key, entry]: [string, unknown]) => {
    const details = (typeof entry === "object" && entry ? entry : { [labelAttr]: entry }) as Source;
    const pair = [String(details[valueAttr] ?? key), String(details[labelAttr])];
    const [value = "", label = ""] = options.inverted ? pair.reverse() : pair;
    return {
      value,
      label: options.localize ? localize(label) : label,
      group: details.group,
      disabled: details.disabled,
    };
  });
  return options.sort ? listed.sort((a, b) => a.label.localeCompare(b.label)) : listed;
}

export function createSelect(choices: unknown, options: ChoiceOptions, attributes: Attributes = {}): HTMLSelectElement {
  const { selected = null, blank } = options;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const select = make("select", attributes, typeof blank === "string" && make("option", { value: "" }, blank));
  const groups = new Map<string, HTMLElement>();
  for (const { value, label, group, disabled } of listChoices(choices, options)) {
    if (typeof group === "string" && !groups.has(group)) {
      groups.set(group, select.appendChild(make("optgroup", { label: options.localize ? localize(group) : group })));
    }
    const option = make("option", { value, selected: chosen.includes(value), disabled: Boolean(disabled) }, label);
    (groups.get(String(group)) ?? select).append(option);
  }
  return select;
}

export function commonAttributes(config: Source): Attributes {
  const prefixed = (prefix: string, values: unknown): [string, unknown][] =>
    Object.entries(sourceOf(values)).map(([key, value]) => [
      prefix + key.replace(/[A-Z]/g, "-$&").toLowerCase(),
      value,
    ]);
  const flags = ["disabled", "readonly", "required", "autofocus"].map((flag) => [flag, Boolean(config[flag])]);
  const { name, id, placeholder, classes } = config;
  const extras = Object.fromEntries([
    ...flags,
    ...prefixed("data-", config.dataset),
    ...prefixed("aria-", config.aria),
  ]);
  return { name, id, placeholder, class: classes, ...extras } as Attributes;
}

export function createNumberInput(config: Source): HTMLInputElement {
  const { value, min, max, step = "any" } = config as Attributes;
  return make("input", { type: "number", ...commonAttributes(config), value, min, max, step });
}

export function createFormGroup(label: string, input: HTMLElement, hint = ""): HTMLElement {
  return make(
    "div",
    { class: "form-group" },
    make("label", { for: input.id || null }, label),
    make("div", { class: "form-fields" }, input),
    hint !== "" && make("p", { class: "hint" }, hint),
  );
}

/** A labelled row for the sandbox's own forms. */
export function labelled(label: string, input: HTMLElement, hint = ""): HTMLElement {
  input.id = crypto.randomUUID();
  return createFormGroup(label, input, hint);
}
