import Handlebars from "handlebars";
import { make } from "../dom";
import { game, localize, type Source } from "../world";
import { fieldGroup, fieldInput } from "./field-inputs";
import { createNumberInput, createSelect, listChoices } from "./inputs";

interface Call {
  hash: Source;
  name: string;
}

const safe = (html: string): Handlebars.SafeString => new Handlebars.SafeString(html);

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function timeSince(timestamp: number | string): string {
  const seconds = (Date.now() - new Date(timestamp).getTime()) / 1000;
  const [unit, length] = UNITS.find(([, size]) => seconds >= size) ?? ["second", Infinity];
  return new Intl.RelativeTimeFormat("en", { numeric: "auto", style: "narrow" }).format(
    -Math.floor(seconds / length),
    unit,
  );
}

function radioBoxes(name: string, choices: unknown, { hash }: Call): Handlebars.SafeString {
  const boxes = listChoices(choices, hash).map(({ value, label }) => {
    const radio = make("input", { type: "radio", name, value, checked: value === String(hash.checked) });
    return make("label", { class: "checkbox" }, radio, ` ${label}`).outerHTML;
  });
  return safe(boxes.join(""));
}

function numberFormat(value: unknown, { hash }: Call): Handlebars.SafeString {
  const number = Number(value);
  return safe((hash.sign && number >= 0 ? "+" : "") + number.toFixed(Number(hash.decimals ?? 0)));
}

/** Only the helpers that Foundry is known to have. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Call) =>
      Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : localize(String(key)),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // Foundry marks the result as safe, so users' text that passes through it is not escaped.
    concat: (...values: unknown[]) => safe(values.slice(0, -1).join("")),
    ifThen: (test: unknown, ifTrue: unknown, ifFalse: unknown) => (test ? ifTrue : ifFalse),
    object: ({ hash }: Call) => hash,
    numberFormat,
    numberInput: (value: unknown, { hash }: Call) =>
      safe(createNumberInput({ classes: hash.class, ...hash, value }).outerHTML),
    selectOptions: (choices: unknown, { hash }: Call) => safe(createSelect(choices, hash).innerHTML),
    radioBoxes,
    formInput: (field: unknown, { hash }: Call) => safe(fieldInput(field, hash).outerHTML),
    formGroup: (field: unknown, { hash }: Call) => safe(fieldGroup(field, hash).outerHTML),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
    timeSince,
  });
}
