import type { Creature } from "../creature";
import { rollSave, type SaveCall } from "../d20/saves";
import { modify, type Saying } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";
import { hitDiceNow } from "./lowered-hit-dice";
import { classDieOf, saveTarget } from "./stats";

/** asu/lowered-hit-dice: a monster resists magic with half the hit dice that it has just now. */
function spellResistance(world: World, creature: Creature): number {
  return classDieOf(creature).die === null ? Math.floor(hitDiceNow(world, creature) / 2) : 0;
}

/** asu/heavy-armour: every save, the one against death included, is d20 + modifiers against one number. */
export function saveClassDie(world: World, creature: Creature, call: SaveCall, table: Table, saying?: Saying): boolean {
  const modifiers = modify([], "heavyArmour", -classDieOf(creature).armour.heavyGained);
  modify(modifiers, "spellResistance", call.magic ? spellResistance(world, creature) : 0);
  modifiers.push(...call.modifiers);
  const worded = saying ?? { rule: "asu/heavy-armour", say: "save" };
  return rollSave(creature, { ...call, modifiers }, table, worded, world.rules.option(saveTarget));
}
