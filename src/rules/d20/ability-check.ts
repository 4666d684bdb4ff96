import { d20Of, type Creature } from "../creature";
import { D20 } from "../table/formula";
import { sumOf, type Modifier } from "../table/note";
import type { Table } from "../table/table";
import type { Ability } from "./scores";

/** d20/ability-check: d20 at or under the score. A bonus helps, so it comes off the roll. */
export function abilityCheck(
  creature: Creature,
  ability: Ability,
  bonuses: readonly Modifier[],
  table: Table,
): boolean {
  const score = d20Of(creature).scores[ability];
  const modifiers = bonuses.map(({ label, value }) => ({ label, value: -value }));
  const die = table.roll(D20, "check", creature);
  const total = die + sumOf(modifiers);
  const passed = die === 1 || (die !== 20 && total <= score);
  table.note?.({
    rule: "d20/ability-check",
    say: passed ? "check.passed" : "check.failed",
    who: creature.id,
    values: { term: ability },
    tone: passed ? "good" : "bad",
    roll: { total, modifiers },
    aside: { say: "neededAtMost", who: creature.id, values: { number: score } },
  });
  return passed;
}
