import { difference, sumBy } from "es-toolkit";
import { HOUR } from "../agrimoor/waking";
import type { Onlooker } from "../core/onlooker";
import type { Creature } from "../creature";
import type { Extra } from "../ruleset/parts";
import type { Saying } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";

export const LOWERED_HIT_DICE = "asu/lowered-hit-dice";
export const HEX_UNITS = ["rounds", "minutes", "hours"] as const;
type Unit = (typeof HEX_UNITS)[number];

/** This many spent hexes are remembered, in case the clock is put back. */
const SPENT_KEPT = 5;

export interface Hex {
  readonly id: string;
  readonly amount: number;
  /** World time in seconds. */
  readonly from: number;
  readonly until: number;
  readonly unit: Unit;
}

export interface HexTerms {
  readonly amount: number;
  readonly duration: number;
  readonly unit: Unit;
}

function secondsIn({ rules }: World, unit: Unit): number {
  return { rounds: rules.roundSeconds, minutes: 60, hours: HOUR }[unit];
}

/** The values that word a length of time. */
export function spanOf(count: number, unit: Unit): { count: number; term: string } {
  return { count, term: `${count === 1 ? "one" : "many"}.${unit}` };
}

export function timeLeft(world: World, { until, unit }: Hex): ReturnType<typeof spanOf> {
  return spanOf(Math.ceil((until - world.clock.time) / secondsIn(world, unit)), unit);
}

export function hexesOn({ rules, clock: { time } }: World, { affairs }: Creature): Hex[] {
  return rules.has(LOWERED_HIT_DICE) ? affairs.hexes.filter(({ from, until }) => from <= time && time < until) : [];
}

/** The hit dice that a creature counts as having just now. */
export function hitDiceNow(world: World, creature: Creature): number {
  const lost = sumBy(hexesOn(world, creature), ({ amount }) => amount);
  return Math.max(0, (creature.profile.classDie?.hitDice ?? 0) - lost);
}

export function hitDiceSaying(world: World, creature: Creature): Saying {
  const values = { now: hitDiceNow(world, creature), usual: creature.profile.classDie?.hitDice ?? 0 };
  return { say: "hex.hitDice", who: creature.id, values };
}

export function layHex(world: World, creature: Creature, { amount, duration, unit }: HexTerms, table: Table): void {
  const { affairs } = creature;
  const from = world.clock.time;
  const until = from + duration * secondsIn(world, unit);
  const forgotten = difference(affairs.hexes, hexesOn(world, creature)).slice(0, -SPENT_KEPT);
  affairs.hexes = [...difference(affairs.hexes, forgotten), { id: world.stamp, amount, from, until, unit }];
  table.note?.({
    rule: LOWERED_HIT_DICE,
    say: "hex.laid",
    who: creature.id,
    values: { amount, ...spanOf(duration, unit) },
    aside: hitDiceSaying(world, creature),
  });
}

export function liftHex(world: World, creature: Creature, hex: Hex, table: Table): void {
  creature.affairs.hexes = creature.affairs.hexes.filter((other) => other !== hex);
  table.note?.({ rule: LOWERED_HIT_DICE, say: "hex.lifted", who: creature.id, aside: hitDiceSaying(world, creature) });
}

export const loweredHitDice: Extra = {
  id: LOWERED_HIT_DICE,
  slot: "extra",
  requires: ["classDie"],
  remark(world: Onlooker, creature): Saying | null {
    return world.owns?.(creature) && hexesOn(world, creature).length > 0 ? hitDiceSaying(world, creature) : null;
  },
};
