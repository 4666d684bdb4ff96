import { set } from "es-toolkit/compat";
import { notify, t } from "../../play/words";
import { readTags } from "../../rules/asu/tags";
import { flip } from "../../rules/d20/armour-class";
import { plainFigures } from "../../rules/table/formula";
import type { Subject } from "./entries";

type Field = foundry.data.fields.DataField.Any;

interface Limits {
  readonly min?: number | undefined;
  readonly max?: number | undefined;
  readonly nullable?: boolean | undefined;
}

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

function fieldAt(field: Field | undefined, [step, ...rest]: string[]): Field | undefined {
  if (step === undefined) return field;
  if (field instanceof ArrayField) return fieldAt(field.element as Field, rest);
  return field instanceof SchemaField ? fieldAt((field.fields as Record<string, Field>)[step], rest) : undefined;
}

function labelOf(input: HTMLInputElement): string {
  return input.getAttribute("aria-label") ?? input.name;
}

/** Foundry would clamp or round a number that does not fit. This tells the user, and gives back undefined. */
export function readWhole(input: HTMLInputElement, limits: Limits, text = input.value): number | null | undefined {
  const { min = -Infinity, max = Infinity, nullable = false } = limits;
  const plain = plainFigures(text);
  if (plain === "" && nullable) return null;
  const value = /^[+-]?\d{1,12}$/.test(plain) ? Number(plain) : NaN;
  if (value >= min && value <= max) return value;
  const kind = max < Infinity ? "range" : min > -Infinity ? "atLeast" : "whole";
  notify("warn", t(`Refused.${kind}`, { label: labelOf(input), text, min, max }));
  return undefined;
}

function read(input: HTMLInputElement, field: Field | undefined): unknown {
  if (input.type === "checkbox") return input.checked;
  if (field instanceof NumberField) {
    const value = readWhole(input, field as Limits);
    return typeof value === "number" && "flipped" in input.dataset ? flip(value) : value;
  }
  if (field instanceof ArrayField) {
    if (field.element instanceof StringField) return readTags(input.value);
    const words = input.value.split(/[\s,/]+/).filter(Boolean);
    const values = words.map((word) => readWhole(input, field.element as Limits, word));
    return values.includes(undefined) ? undefined : values;
  }
  if (input.name !== "name" || input.value.trim()) return input.value;
  notify("warn", t("Refused.blank", { label: labelOf(input) }));
  return undefined;
}

/** Foundry replaces an array whole, so a change inside one has to send all of it. */
function changeAt(document: Subject, name: string, value: unknown): object {
  const [, list, within] = /^(.+?)\.(\d+\..+)$/.exec(name) ?? [];
  if (!list || !within) return { [name]: value };
  const copy = foundry.utils.deepClone(foundry.utils.getProperty(document._source, list) as object[]);
  return { [list]: set(copy, within, value) };
}

/** Stores the one field that changed, so that no other can block it or be rewritten with a stale value. */
export async function saveField(document: Subject, input: HTMLInputElement): Promise<void> {
  const [head, ...path] = input.name.split(".");
  const { schema } = document.system as foundry.abstract.DataModel.Any;
  const value = read(input, head === "system" ? fieldAt(schema, path) : undefined);
  if (value !== undefined) await document.update(changeAt(document, input.name, value));
}
