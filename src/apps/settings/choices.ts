import { groupBy } from "es-toolkit";
import { t } from "../../play/words";
import { partsFor } from "../../rules/ruleset/mixing";
import { chosen, type OptionValue } from "../../rules/ruleset/options";
import type { Part } from "../../rules/ruleset/parts";
import type { Problem } from "../../rules/ruleset/problems";
import { PARTS } from "../../rules/ruleset/registry";
import { SLOTS, type Ruleset } from "../../rules/ruleset/ruleset";
import { summarise } from "../../rules/ruleset/summary";
import { choiceName, fullName, optionName, sourceOf, wordsOr } from "./names";
import { tell } from "./summary";

/** Focus is found again by id after each redraw, and Foundry puts the id in a selector as it is. */
function domId(...names: string[]): string {
  return ["affray-builder", ...names].join("-").replace(/[^\w-]/g, "_");
}

/** An option lists its default first, which would read oddly in a run of numbers. */
function numbersAscending(a: OptionValue, b: OptionValue): number {
  return typeof a === "number" && typeof b === "number" ? a - b : 0;
}

function optionRows(part: Part | undefined, ruleset: Ruleset): object[] {
  return (part?.options ?? []).map((option) => ({
    id: option.id,
    domId: domId(part?.id ?? "", option.id),
    name: optionName(option.id),
    hint: wordsOr(`Option.${option.id}.hint`, ""),
    chosen: String(chosen(option, ruleset.options)),
    choices: option.choices.toSorted(numbersAscending).map((value) => ({ value, label: choiceName(option.id, value) })),
  }));
}

export function slotRows(ruleset: Ruleset, problems: readonly Problem[]): object[] {
  return SLOTS.map((slot) => {
    const parts = partsFor(slot, PARTS);
    // A part whose module has gone is still listed, or the menu would show one that is not chosen.
    const ids = new Set([...parts.map(({ id }) => id), ruleset[slot]]);
    return {
      slot,
      domId: domId(slot),
      name: t(`Slot.${slot}`),
      chosen: ruleset[slot],
      choices: [...ids].map((id) => ({ value: id, label: fullName(id) })),
      faulty: problems.some(({ field }) => field === slot),
      options: optionRows(
        parts.find(({ id }) => id === ruleset[slot]),
        ruleset,
      ),
    };
  });
}

export function extraGroups(ruleset: Ruleset, problems: readonly Problem[]): object[] {
  const rowOf = (part: Part): { ticked: boolean } & Record<string, unknown> => {
    const at = ruleset.extras.indexOf(part.id);
    const [told] = summarise([part], (option) => chosen(option, ruleset.options)).map(tell);
    return {
      id: part.id,
      domId: domId("extra", part.id),
      name: told?.name,
      description: told?.text === told?.name ? "" : told?.text,
      ticked: at >= 0,
      faulty: problems.some(({ field }) => field === `extras.${at}`),
      options: at >= 0 ? optionRows(part, ruleset) : [],
    };
  };
  const groups = groupBy(partsFor("extra", PARTS), ({ id }) => sourceOf(id) ?? t("Builder.otherSource"));
  return Object.entries(groups).map(([name, parts]) => {
    const extras = parts.map(rowOf);
    return { name, extras, ticked: extras.filter(({ ticked }) => ticked).length };
  });
}
