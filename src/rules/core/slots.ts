import { range } from "es-toolkit";
import type { Creature } from "../creature";
import { demur, type World } from "../world";

/** A day's spells of one level. */
export interface Slots {
  readonly level: number;
  readonly total: number;
  readonly left: number;
}

export function slotsOf({ profile, affairs }: Creature, level: number): Slots {
  const total = profile.d20?.slots[level - 1] ?? 0;
  return { level, total, left: Math.max(0, total - (affairs.slotsSpent[level - 1] ?? 0)) };
}

export function allSlotsOf(creature: Creature): Slots[] {
  return (creature.profile.d20?.slots ?? [])
    .map((_, index) => slotsOf(creature, index + 1))
    .filter(({ total }) => total > 0);
}

export function setSlotsLeft(creature: Creature, level: number, left: number): void {
  const { affairs } = creature;
  const spent = range(Math.max(level, affairs.slotsSpent.length)).map((index) => affairs.slotsSpent[index] ?? 0);
  affairs.slotsSpent = spent.with(level - 1, slotsOf(creature, level).total - left);
}

export function spendSlot(world: World, caster: Creature, level: number): void {
  const { left } = slotsOf(caster, level);
  if (left > 0) setSlotsLeft(caster, level, left - 1);
  else demur(world, { say: "noSlotLeft", who: caster.id, values: { level }, waiver: "ask" });
}
