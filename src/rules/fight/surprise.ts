import { canAct } from "../core/condition";
import type { Dice } from "../table/formula";
import { modify } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";
import { membersOf, sideOf, sidesIn, type Fight, type Step } from "./fight";

export interface SurpriseRoll {
  readonly dice: Dice;
  readonly surprisedOn: number;
}

/**
 * The surprise round that follows from the GM's declarations and, where `roll` is given, from each undeclared
 * side's dice. It has no steps when nobody is surprised, or when everybody is.
 */
export function surpriseBySide(
  world: World,
  fight: Fight,
  rule: string,
  roll: SurpriseRoll | null,
  table: Table,
): Step[] {
  const able = (side: string): Fight["members"] => membersOf(fight, side).filter((m) => canAct(world, m.creature));
  const sides = sidesIn(fight).filter((side) => able(side).length > 0);
  const unwary = sides.filter((side) => able(side).some((m) => !m.state.alert)).map((id) => sideOf(fight.state, id));
  const unsure = unwary.filter(({ stance }) => stance === "unsure");
  if (roll) table.gather?.(unsure.map(() => ({ dice: roll.dice, purpose: "surprise", roller: null })));

  const surprised = unwary.flatMap(({ id, stance, surpriseModifier }) => {
    if (stance === "surprised") table.note?.({ rule, say: "surprised", side: id, tone: "bad" });
    if (stance !== "unsure" || !roll) return stance === "surprised" ? id : [];
    const total = table.roll(roll.dice, "surprise", null) + surpriseModifier;
    const caught = total <= roll.surprisedOn;
    table.note?.({
      rule,
      say: caught ? "surprised" : "notSurprised",
      side: id,
      tone: caught ? "bad" : "good",
      roll: { total, modifiers: modify([], "situation", surpriseModifier) },
    });
    return caught ? id : [];
  });

  if (surprised.length === 0) return [];
  if (surprised.length === sides.length) {
    table.note?.({ rule, say: "allSurprised" });
    return [];
  }
  table.note?.({ rule, say: "surpriseRound" });
  const alert = fight.members.filter(({ state }) => state.alert && surprised.includes(state.side));
  return [
    { groups: [...sides.filter((side) => !surprised.includes(side)), ...alert.map(({ id }) => id)], tied: false },
  ];
}
