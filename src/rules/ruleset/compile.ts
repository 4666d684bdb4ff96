import type { Saying } from "../table/note";
import { partsOf, type Registry } from "./mixing";
import { chosen, type Option, type OptionValue } from "./options";
import type { Rules } from "./parts";
import { problemsIn } from "./problems";
import { PARTS } from "./registry";
import { SLOTS, type Ruleset } from "./ruleset";

export type Compiled = { readonly rules: Rules } | { readonly problems: readonly [Saying, ...Saying[]] };

/** Looks up a rule set's parts and checks that they fit together. */
export function compileRuleset(ruleset: Ruleset, registry: Registry = PARTS): Compiled {
  const [first, ...rest] = problemsIn(ruleset, registry).map(({ saying }) => saying);
  if (first) return { problems: [first, ...rest] };
  const parts = partsOf(ruleset, registry);
  const slots = Object.fromEntries(SLOTS.map((slot) => [slot, registry.get(ruleset[slot])]));
  const ids = new Set(parts.map((part) => part.id));
  const options = { ...ruleset.options };
  return {
    rules: Object.freeze({
      ...(slots as Pick<Rules, (typeof SLOTS)[number]>),
      extras: parts.filter((part) => part.slot === "extra"),
      parts,
      roundSeconds: ruleset.roundSeconds,
      has: (partId: string): boolean => ids.has(partId),
      option: <Value extends OptionValue>(option: Option<Value>): Value => chosen(option, options),
    }),
  };
}
