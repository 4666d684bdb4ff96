import { minBy } from "es-toolkit";
import * as v from "valibot";
import type { Saying } from "../table/note";
import {
  namedIn,
  optionsOf,
  partsFor,
  partsOf,
  withOption,
  withoutExtra,
  withPart,
  type Named,
  type Registry,
} from "./mixing";
import { nearest } from "./nearest";
import type { Option } from "./options";
import type { Part } from "./parts";
import { ROUND_SECONDS, rulesetSchema, type Ruleset } from "./ruleset";

export interface Fix {
  readonly how: "use" | "add" | "drop" | "reset";
  /** The id of the part or option that it changes. */
  readonly subject: string;
  readonly result: Ruleset;
}

export interface Problem {
  /** A dotted path into the rule set. It is empty when the fault is in a file as a whole. */
  readonly field: string;
  readonly saying: Saying;
  readonly fixes: readonly Fix[];
}

interface Clash {
  readonly part: Part;
  readonly need: string;
}

function clashesIn(ruleset: Ruleset, registry: Registry): Clash[] {
  const parts = partsOf(ruleset, registry);
  const provided = new Set(parts.flatMap((part) => part.provides ?? []));
  return parts.flatMap((part) =>
    (part.requires ?? []).filter((need) => !provided.has(need)).map((need) => ({ part, need })),
  );
}

function bringIn(ruleset: Ruleset, part: Part): Fix {
  return { how: part.slot === "extra" ? "add" : "use", subject: part.id, result: withPart(ruleset, part) };
}

/** An extra is unticked. A slot cannot be empty, so it gets the working part that upsets the rest least. */
function doWithout(ruleset: Ruleset, { slot, id }: Pick<Named, "slot" | "id">, registry: Registry): Fix[] {
  if (slot === "extra") return [{ how: "drop", subject: id, result: withoutExtra(ruleset, id) }];
  const working = partsFor(slot, registry)
    .map((part) => ({ part, clashes: clashesIn(withPart(ruleset, part), registry) }))
    .filter(({ part, clashes }) => clashes.every((clash) => clash.part !== part));
  const best = minBy(working, ({ clashes }) => clashes.length);
  return best ? [bringIn(ruleset, best.part)] : [];
}

/** Names that are no part's, or that belong in another slot. */
export function misnamedParts(ruleset: Ruleset, registry: Registry): Problem[] {
  return namedIn(ruleset).flatMap((named) => {
    const { field, slot, id } = named;
    const belongs = registry.get(id)?.slot;
    if (belongs === slot) return [];
    const known = partsFor(slot, registry).map((part) => part.id);
    const saying = belongs
      ? { say: "wrongSlot", values: { part: id, slot, belongs } }
      : { say: "noSuchPart", values: { part: id.slice(0, 80), nearest: nearest(id.slice(0, 80), known) } };
    return { field, saying, fixes: doWithout(ruleset, named, registry) };
  });
}

function unmetNeeds(ruleset: Ruleset, registry: Registry): Problem[] {
  const clashes = clashesIn(ruleset, registry);
  const isOld = ({ part, need }: Clash): boolean => clashes.some((old) => old.part === part && old.need === need);
  return clashes.map(({ part, need }) => {
    const providers = [...registry.values()].filter((other) => other.provides?.includes(need));
    const harmless = providers.find((other) => clashesIn(withPart(ruleset, other), registry).every(isOld));
    const provider = harmless ?? providers[0];
    const values = { part: part.id, fix: provider?.id ?? need };
    const saying =
      provider && provider.slot !== "extra"
        ? { say: "partsClash", values: { ...values, rival: ruleset[provider.slot] } }
        : { say: "partNeeds", values };
    const fixes = [...(harmless ? [bringIn(ruleset, harmless)] : []), ...doWithout(ruleset, part, registry)];
    return { field: part.slot === "extra" ? `extras.${ruleset.extras.indexOf(part.id)}` : part.slot, saying, fixes };
  });
}

/** Those of these options that are set to something that they do not take. */
export function badOptions(ruleset: Ruleset, options: readonly Option[]): Problem[] {
  return options.flatMap(({ id, choices }) => {
    const value = ruleset.options[id];
    if (value === undefined || choices.includes(value)) return [];
    // As JSON, so that the number 5 can be told from the text "5".
    const values = {
      option: id,
      value: JSON.stringify(value).slice(0, 80),
      choices: choices.map((choice) => JSON.stringify(choice)).join(", "),
    };
    const fix = { how: "reset", subject: id, result: withOption(ruleset, id, choices[0]) } as const;
    return { field: `options.${id}`, saying: { say: "badChoice", values }, fixes: [fix] };
  });
}

export const BAD_ROUND: Problem = {
  field: "roundSeconds",
  saying: { say: "badRound", values: ROUND_SECONDS },
  fixes: [],
};

/** Everything that keeps a rule set from being played, with the ways to put each right. */
export function problemsIn(ruleset: Ruleset, registry: Registry): Problem[] {
  return [
    ...misnamedParts(ruleset, registry),
    ...unmetNeeds(ruleset, registry),
    ...badOptions(ruleset, optionsOf(partsOf(ruleset, registry))),
    ...(v.is(rulesetSchema.entries.roundSeconds, ruleset.roundSeconds) ? [] : [BAD_ROUND]),
  ];
}
