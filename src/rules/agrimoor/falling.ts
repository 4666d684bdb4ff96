import { range } from "es-toolkit";
import { deal } from "../core/blows";
import type { Creature } from "../creature";
import type { Extra } from "../ruleset/parts";
import { MOST_DICE, type Formula } from "../table/formula";
import { rollFormula, type Table } from "../table/table";
import type { World } from "../world";

export const FALLING = "agrimoor/falling";

/** Feet. A longer fall rolls as this. */
const LONGEST_FALL = 1000;

/** 1d6 for the first full 10 ft, 2d6 more for the second, and so on. */
export function fallingDice(feet: number): number {
  const tens = Math.floor(Math.min(feet, LONGEST_FALL) / 10);
  return (tens * (tens + 1)) / 2;
}

function inTerms(count: number): Formula {
  const dice = range(0, count, MOST_DICE).map((from) => ({ count: Math.min(MOST_DICE, count - from), sides: 6 }));
  return { dice, flat: 0 };
}

export function fallFrom(world: World, creature: Creature, feet: number, table: Table): void {
  const count = fallingDice(feet);
  const told = { rule: FALLING, who: creature.id, values: { feet, count, longest: LONGEST_FALL } };
  if (count === 0) {
    table.note?.({ ...told, say: "fall.harmless" });
    return;
  }
  const total = rollFormula(table, inTerms(count), "falling", creature);
  table.note?.({ ...told, say: feet > LONGEST_FALL ? "fall.capped" : "fall.hurts", roll: { total, modifiers: [] } });
  deal(world, creature, "damage", total, table);
}

export const falling: Extra = { id: FALLING, slot: "extra", requires: ["smallHitPoints"] };
