import { isEqual, omit, pick, union, without } from "es-toolkit";
import { chosen, type Option } from "./options";
import type { Part } from "./parts";
import { PRESETS } from "./presets";
import { SLOTS, type Ruleset } from "./ruleset";

export type Registry = ReadonlyMap<string, Part>;

/** A part's name, where a rule set has written it. */
export interface Named {
  readonly field: string;
  readonly slot: Part["slot"];
  readonly id: string;
}

export function namedIn(ruleset: Ruleset): Named[] {
  return [
    ...SLOTS.map((slot) => ({ field: slot, slot, id: ruleset[slot] })),
    ...ruleset.extras.map((id, index) => ({ field: `extras.${index}`, slot: "extra" as const, id })),
  ];
}

/** The parts that a rule set switches on, each once. Any that is unknown or in the wrong slot is left out. */
export function partsOf(ruleset: Ruleset, registry: Registry): Part[] {
  const found = namedIn(ruleset).flatMap(({ slot, id }) => {
    const part = registry.get(id);
    return part?.slot === slot ? part : [];
  });
  return [...new Set(found)];
}

export function partsFor(slot: Part["slot"], registry: Registry): Part[] {
  return [...registry.values()].filter((part) => part.slot === slot);
}

export function optionsOf(parts: Iterable<Part>): Option[] {
  return [...new Set([...parts].flatMap((part) => part.options ?? []))];
}

export function withPart(ruleset: Ruleset, { slot, id }: Part): Ruleset {
  return slot === "extra" ? { ...ruleset, extras: union(ruleset.extras, [id]) } : { ...ruleset, [slot]: id };
}

export function withoutExtra(ruleset: Ruleset, id: string): Ruleset {
  return { ...ruleset, extras: without(ruleset.extras, id) };
}

export function withOption(ruleset: Ruleset, id: string, value: Option["choices"][0]): Ruleset {
  return { ...ruleset, options: { ...ruleset.options, [id]: value } };
}

/** The same rules, remembering from `other` the options of the parts that they leave switched off. */
export function keepingOptions(ruleset: Ruleset, other: Ruleset, registry: Registry): Ruleset {
  const inUse = optionsOf(partsOf(ruleset, registry)).map(({ id }) => id);
  const dormant = { ...omit(ruleset.options, inUse), ...omit(other.options, inUse) };
  return { ...ruleset, options: { ...pick(ruleset.options, inUse), ...dormant } };
}

/** Whether two rule sets name the same parts and settings, whatever the order of extras and the dormant options. */
export function playAlike(a: Ruleset, b: Ruleset, registry: Registry): boolean {
  const inPlay = (ruleset: Ruleset): unknown[] => [
    pick(ruleset, [...SLOTS, "roundSeconds"]),
    new Set(ruleset.extras),
    new Map(optionsOf(partsOf(ruleset, registry)).map((option) => [option.id, chosen(option, ruleset.options)])),
  ];
  return isEqual(inPlay(a), inPlay(b));
}

export function presetLike(ruleset: Ruleset, registry: Registry): string | undefined {
  return Object.entries(PRESETS).find(([, preset]) => playAlike(ruleset, preset, registry))?.[0];
}
