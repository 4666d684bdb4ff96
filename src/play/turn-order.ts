import { rulesFor } from "../data/settings";
import type { FightState } from "../rules/fight/fight";
import { stepOf } from "../rules/fight/order";
import { objectionTo } from "../rules/table/refusal";

/** Where a combatant stands in the round. */
export interface Place {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  /** Infinite for someone with no turn. */
  readonly step: number;
  /** Orders those who share a step, or have none yet: the lowest goes first. */
  readonly rank: number;
  readonly initiative: number | null;
}

export const DISPOSITION_SIDES: Readonly<Record<number, string>> = {
  [1]: "friendly",
  [0]: "neutral",
  [-1]: "hostile",
  [-2]: "secret",
};

export function sideOfCombatant(combatant: Combatant.Implementation): string {
  const disposition = (combatant.token ?? combatant.actor?.prototypeToken)?.disposition;
  return combatant.system.side || (DISPOSITION_SIDES[disposition ?? -1] ?? "hostile");
}

/** By default from what is stored. A commit passes the state and side that it is about to store. */
export function placeOf(
  combatant: Combatant.Implementation,
  state: FightState | undefined = combatant.parent?.system.fight,
  side: string = sideOfCombatant(combatant),
): Place {
  const id = combatant.id ?? "";
  const place = {
    id,
    name: combatant.name ?? "",
    side,
    step: Infinity,
    rank: Infinity,
    initiative: null as number | null,
  };
  // Sorting must go on even under rules that do not compile. The tracker says what is wrong with them.
  objectionTo(() => {
    if (!state) return;
    const rules = rulesFor(combatant.parent);
    const npc = combatant.actor?.is("npc") ? combatant.actor.system : null;
    const profile = { role: npc?.role ?? "character", unique: npc?.unique ?? false } as const;
    const placed = { id, state: { side }, creature: { profile } };
    const step = stepOf(rules, state.round, placed);
    const group = rules.initiative.groupOf(placed);
    place.step = step < 0 ? Infinity : step;
    if (rules.initiative.unnumbered?.(rules, placed)) return;
    place.initiative = (state.round?.rolls ?? state.early).find((roll) => roll.group === group)?.total ?? null;
    if (place.initiative !== null) place.rank = rules.initiative.lowestFirst ? place.initiative : -place.initiative;
  });
  return place;
}

/** One locale for everyone, because only an index into this order is stored. */
export const byName = new Intl.Collator("en", { numeric: true }).compare;

export function compareTurns(a: Place, b: Place): number {
  if (a.step !== b.step) return a.step < b.step ? -1 : 1;
  if (a.rank !== b.rank) return a.rank < b.rank ? -1 : 1;
  return byName(a.side, b.side) || byName(a.name, b.name) || (a.id < b.id ? -1 : 1);
}
