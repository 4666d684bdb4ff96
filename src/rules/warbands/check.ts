import type { Creature } from "../creature";
import type { Ability } from "../d20/scores";
import type { Dice } from "../table/formula";
import { modify, sumOf, type Modifier, type Note, type Saying } from "../table/note";
import { refuse } from "../table/refusal";
import type { Table } from "../table/table";
import type { PercentileStats, Skill } from "./stats";

export const D100: Dice = { count: 1, sides: 100 };
export const PER_FATIGUE = -10;
const SKILL_ATTRIBUTES = {
  melee: "str",
  ranged: "dex",
  acrobatics: "dex",
  endurance: "con",
  perception: "wis",
  stealth: "dex",
} as const;

export function percentileOf({ id, profile }: Pick<Creature, "id" | "profile">): PercentileStats {
  return profile.percentile ?? refuse({ say: "noStats", who: id });
}

/** What makes up a target before any Difficulty: attribute, training, effects and warbands/fatigue. */
export function targetFor(creature: Creature, attribute: Ability, skill: Skill | null): Modifier[] {
  const { attributes, training, bonus } = percentileOf(creature);
  const parts = [{ label: attribute, value: attributes[attribute] }];
  if (skill) modify(parts, `skill.${skill}`, training[skill]);
  return modify(modify(parts, "effects", bonus.targets), "fatigue", PER_FATIGUE * creature.affairs.fatigue);
}

export interface Checked {
  readonly target: number;
  readonly roll: number;
  readonly passed: boolean;
  /** Never below 0. */
  readonly margin: number;
  readonly critical: boolean;
  readonly wasted: boolean;
}

/** warbands/check, with warbands/critical: 01–05 always succeeds and 96–00 always fails. */
export function judge(target: number, roll: number): Checked {
  const critical = roll <= 5;
  const wasted = roll >= 96;
  const passed = critical || (!wasted && roll <= target);
  return { target, roll, passed, margin: passed ? Math.max(0, target - roll) : 0, critical, wasted };
}

/** The attribute that goes with a skill, unless a rule names another. */
export function attributeFor(creature: Pick<Creature, "id" | "profile">, skill: Skill): Ability {
  return skill === "spellcasting" ? percentileOf(creature).castsWith : SKILL_ATTRIBUTES[skill];
}

/** A check as a card line, which says `<say>.passed` or `<say>.failed` and shows target, roll and margin. */
export function checkNote(creature: Creature, checked: Checked, parts: readonly Modifier[], saying: Saying): Note {
  const { target, roll, passed, margin } = checked;
  return {
    rule: "warbands/check",
    who: creature.id,
    ...saying,
    say: `${saying.say}.${passed ? "passed" : "failed"}`,
    values: { ...saying.values, target, margin },
    tone: passed ? "good" : "bad",
    roll: { total: roll, modifiers: [], under: { target, margin: passed ? margin : null, parts } },
  };
}

/** Rolls against the sum of `parts`, and notes the result. */
export function rollCheck(creature: Creature, parts: readonly Modifier[], saying: Saying, table: Table): Checked {
  const checked = judge(sumOf(parts), table.roll(D100, "check", creature));
  table.note?.(checkNote(creature, checked, parts, saying));
  return checked;
}

/** warbands/critical, as a line of its own. `success` words what a critical does for this kind of roll. */
export function noteCritical({ id: who }: Creature, checked: Checked, success: string, table: Table): void {
  const rule = "warbands/critical";
  if (checked.critical) table.note?.({ rule, say: `critical.${success}`, who, tone: "good" });
  if (checked.wasted) table.note?.({ rule, say: "critical.wasted", who, tone: "bad" });
}
