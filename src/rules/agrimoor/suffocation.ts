import { kill } from "../core/blows";
import { d20Of, type Creature } from "../creature";
import type { Extra } from "../ruleset/parts";
import type { Offer, Saying } from "../table/note";
import type { Table } from "../table/table";

export const SUFFOCATION = "agrimoor/suffocation";

export function breathAllowed(creature: Creature): number {
  return Math.max(1, 1 + d20Of(creature).modifiers.con);
}

/** Rounds of breath left, or null for someone who is breathing, or past needing to. */
export function breathLeft({ vitals, affairs }: Creature): number | null {
  return vitals.life === "dead" ? null : affairs.breath;
}

function countOf(creature: Creature, left: number): Saying {
  return { rule: SUFFOCATION, say: left > 0 ? "breathLeft" : "lastBreath", who: creature.id, values: { left } };
}

/** Each button names the count that it was offered at, so that a second press of it does nothing. */
function tellCount(creature: Creature, table: Table): void {
  const left = breathLeft(creature);
  if (left === null) return;
  const offers = ["holdBreath", "reachAir"].map((kind): Offer => ({
    say: kind,
    command: { kind, who: creature.id, left },
  }));
  const gauge = { value: left, max: Math.max(left, breathAllowed(creature)) };
  table.note?.({ ...countOf(creature, left), tone: "bad", gauge, offers });
}

export function startCount(creature: Creature, table: Table): void {
  creature.affairs.breath = breathAllowed(creature);
  tellCount(creature, table);
}

export function breatheAgain(creature: Creature, table: Table): void {
  creature.affairs.breath = null;
  table.note?.({ rule: SUFFOCATION, say: "reachesAir", who: creature.id, tone: "good" });
}

function spendBreath(creature: Creature): void {
  const left = breathLeft(creature);
  creature.affairs.breath = left === null ? null : Math.max(0, left - 1);
}

/** There is no death save. Returns whether it died. */
function dieIfSpent(creature: Creature, table: Table): boolean {
  if (breathLeft(creature) !== 0) return false;
  creature.affairs.breath = null;
  table.note?.({ rule: SUFFOCATION, say: "outOfBreath", who: creature.id, tone: "bad" });
  kill(creature, SUFFOCATION, table);
  return true;
}

/** A whole round outside a fight. */
export function passRound(creature: Creature, table: Table): void {
  spendBreath(creature);
  if (!dieIfSpent(creature, table)) tellCount(creature, table);
}

/**
 * Each turn spends a round of breath, and death comes at the end of the round that spent the last. So a creature has
 * as many turns to reach air as it has rounds of breath, tied or not, whichever side went first.
 */
export const suffocation: Extra = {
  id: SUFFOCATION,
  slot: "extra",
  requires: ["smallHitPoints"],
  turnStarts(_world, creature, table): void {
    spendBreath(creature);
    tellCount(creature, table);
  },
  roundEnds(world, fight, table): boolean {
    const died = fight.members.filter(({ creature }) => dieIfSpent(creature, table)).length > 0;
    // Morale has had its look at this round already, and these deaths belong to it.
    if (died) world.rules.morale.roundEnds?.(world, fight, table);
    return died;
  },
  remark(_world, creature): Saying | null {
    const left = breathLeft(creature);
    if (left === null) return null;
    return { rule: SUFFOCATION, say: left > 0 ? "breathRemark" : "lastBreathRemark", values: { left } };
  },
  leftFight(_world, creature, table): void {
    tellCount(creature, table);
  },
};
