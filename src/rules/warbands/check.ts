import type { Creature } from "../creature";
import type { Ability } from "../d20/scores";
import type { Dice } from "../table/formula";
import { modify, sumOf, type Modifier, type Saying } from "../table/note";
import { refuse } from "../table/refusal";
import type { Table } from "../table/table";
import type { PercentileStats, Skill } from "./stats";

export const D100: Dice = { count: 1, sides: 100 };
const PER_FATIGUE = -10;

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

/** Rolls against the sum of `parts`. The note says `<say>.passed` or `<say>.failed`, and shows target, roll and margin. */
export function rollCheck(creature: Creature, parts: readonly Modifier[], saying: Saying, table: Table): Checked {
  const checked = judge(sumOf(parts), table.roll(D100, "check", creature));
  const { target, roll, passed, margin } = checked;
  table.note?.({
    rule: "warbands/check",
    who: creature.id,
    ...saying,
    say: `${saying.say}.${passed ? "passed" : "failed"}`,
    values: { ...saying.values, target, margin },
    tone: passed ? "good" : "bad",
    roll: { total: roll, modifiers: [], under: { target, margin: passed ? margin : null, parts } },
  });
  return checked;
}
