import { BooleanField, DataField, HTMLField, NumberField, SetField, StringField } from "../../core/data/fields";
import { make, parseElements } from "../dom";
import { localize, type Source } from "../world";
import { commonAttributes, createFormGroup, createNumberInput, createSelect } from "./inputs";

function asField(field: unknown): DataField {
  if (field instanceof DataField) return field;
  throw new Error(`formInput and formGroup need a data field, not ${String(field)}.`);
}

function choicesOf(field: unknown): unknown {
  const { choices } = field as { choices?: unknown };
  const listed: unknown = typeof choices === "function" ? choices() : choices;
  return Array.isArray(listed) ? Object.fromEntries(listed.map((choice) => [choice, choice])) : listed;
}

export function fieldInput(subject: unknown, given: Source): HTMLElement {
  const field = asField(subject);
  const { min, max, step, integer, blank, required, nullable, element } = field as unknown as Source;
  const config: Source = { name: field.fieldPath, ...given };
  const attributes = commonAttributes(config);
  const text = String(config.value ?? "");
  const choices = config.options ?? config.choices ?? choicesOf(field instanceof SetField ? element : field);
  if (choices) {
    const multiple = field instanceof SetField;
    const numeric = field instanceof NumberField;
    const optional = !multiple && (!required || (numeric ? nullable : blank));
    const options = { blank: optional ? "" : null, ...config, selected: config.value };
    return createSelect(choices, options, { ...attributes, multiple, "data-dtype": numeric && "Number" });
  }
  if (field instanceof BooleanField) return make("input", { type: "checkbox", ...attributes, checked: !!config.value });
  if (field instanceof NumberField) return createNumberInput({ min, max, step: integer ? 1 : step, ...config });
  if (field instanceof HTMLField) {
    const editor = { ...attributes, value: text, toggled: Boolean(config.toggled) };
    return make("prose-mirror" as "div", editor, ...parseElements(`<div>${String(config.enriched ?? "")}</div>`));
  }
  if (!(field instanceof StringField)) throw new Error(`The sandbox has no input for a ${field.constructor.name}.`);
  if (config.elementType === "textarea") return make("textarea", attributes, text);
  return make("input", { type: "text", ...attributes, value: text });
}

/** The label is tied to its input only when the template supplies a `rootId` or an `id`. */
export function fieldGroup(subject: unknown, { classes, stacked, rootId, ...config }: Source): HTMLElement {
  const field = asField(subject);
  const id = rootId ? `${String(rootId)}-${String(config.name ?? field.fieldPath)}` : undefined;
  const wording = (text: unknown): string => (config.localize ? localize(String(text)) : String(text));
  const label = wording(config.label ?? (field.label || field.fieldPath));
  const group = createFormGroup(label, fieldInput(field, { id, ...config }), wording(config.hint ?? field.hint));
  group.className = [group.className, stacked && "stacked", classes].filter(Boolean).join(" ");
  return group;
}
