import type { Saying } from "../table/note";
import type { Option, OptionValue } from "./options";
import type { Part, Rules } from "./parts";
import { PARTS } from "./registry";
import type { Ruleset } from "./ruleset";

export type Compiled = { readonly rules: Rules } | { readonly problems: readonly [Saying, ...Saying[]] };

function unmetNeeds(parts: readonly Part[], registry: ReadonlyMap<string, Part>): Saying[] {
  const provided = new Set(parts.flatMap((part) => part.provides ?? []));
  return parts.flatMap((part) =>
    (part.requires ?? [])
      .filter((need) => !provided.has(need))
      .map((need) => {
        const fix = [...registry.values()].find((other) => other.provides?.includes(need));
        const rival = parts.find((other) => other.slot === fix?.slot);
        return { say: "partsClash", values: { part: part.id, rival: rival?.id ?? need, fix: fix?.id ?? need } };
      }),
  );
}

function badOptions(parts: readonly Part[], { options }: Ruleset): Saying[] {
  return parts
    .flatMap((part) => part.options ?? [])
    .flatMap(({ id, choices }) => {
      const value = options[id];
      if (value === undefined || choices.includes(value)) return [];
      return { say: "badOption", values: { option: id, value, choices: choices.join(", ") } };
    });
}

/** Looks up a rule set's parts and checks that they fit together. */
export function compileRuleset(ruleset: Ruleset, registry: ReadonlyMap<string, Part> = PARTS): Compiled {
  const problems: Saying[] = [];
  function find<Slot extends Part["slot"]>(slot: Slot, id: string): Extract<Part, { slot: Slot }> | undefined {
    const part = registry.get(id);
    if (part?.slot === slot) return part as Extract<Part, { slot: Slot }>;
    problems.push({ say: "unknownPart", values: { part: id, term: slot } });
    return undefined;
  }
  const chassis = find("chassis", ruleset.chassis);
  const initiative = find("initiative", ruleset.initiative);
  const surprise = find("surprise", ruleset.surprise);
  const dying = find("dying", ruleset.dying);
  const morale = find("morale", ruleset.morale);
  const healing = find("healing", ruleset.healing);
  const extras = [...new Set(ruleset.extras)].flatMap((id) => find("extra", id) ?? []);
  const parts = [chassis, initiative, surprise, dying, morale, healing, ...extras].filter((part) => part !== undefined);
  problems.push(...unmetNeeds(parts, registry), ...badOptions(parts, ruleset));

  const [first, ...rest] = problems;
  if (first) return { problems: [first, ...rest] };
  const slots = { chassis, initiative, surprise, dying, morale, healing } as Pick<
    Rules,
    Exclude<Part["slot"], "extra">
  >;
  const ids = new Set(parts.map((part) => part.id));
  const options = { ...ruleset.options };
  return {
    rules: Object.freeze({
      ...slots,
      extras,
      parts,
      roundSeconds: ruleset.roundSeconds,
      has: (partId: string): boolean => ids.has(partId),
      option: <Value extends OptionValue>({ id, choices }: Option<Value>): Value =>
        choices.find((choice) => choice === options[id]) ?? choices[0],
    }),
  };
}
