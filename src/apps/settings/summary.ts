import { mapValues, partition } from "es-toolkit";
import { ruleName, t, wordsFor } from "../../play/words";
import type { Saying } from "../../rules/table/note";
import { choiceName, optionName, wordsOr } from "./names";

export const SUMMARY_TEMPLATE = "systems/affray/templates/settings/summary.hbs";

interface Told {
  readonly slot: string;
  readonly name: string;
  readonly text: string;
  /** The options that its sentence has no blank for. */
  readonly settings: readonly string[];
}

/** Words one of the sayings that `summarise` gives. A part with no sentence is told by its name. */
export function tell({ values = {} }: Saying): Told {
  const { part, slot, ...options } = values;
  const name = ruleName(String(part));
  const key = `Summary.${String(part)}`;
  const sentence = wordsOr(key, "");
  const phrases = mapValues(options, (value, id) => wordsOr(`Phrase.${id}.${value}`, choiceName(String(id), value)));
  const settings = Object.entries(options)
    .filter(([id]) => !sentence.includes(`{${id}}`))
    .map(([id, value]) => t("Builder.setting", { option: optionName(id), value: choiceName(id, value) }));
  return { slot: String(slot), name, text: sentence ? t(key, phrases) : name, settings };
}

export function summaryView(heading: Saying | null, parts: readonly Saying[]): object {
  const [extras, steps] = partition(parts.map(tell), ({ slot }) => slot === "extra");
  return {
    heading: heading && wordsFor(heading),
    steps: steps.map((step) => ({ ...step, caption: t(`Slot.${step.slot}`) })),
    extras: extras.map((extra) => ({ ...extra, text: extra.text === extra.name ? "" : extra.text })),
  };
}
