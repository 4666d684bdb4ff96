import type { Creature } from "../creature";
import { D20 } from "../table/formula";
import { modify } from "../table/note";
import type { Table } from "../table/table";
import { watchfulness } from "../warbands/ambush";
import { D100, rollCheck } from "../warbands/check";
import { USUAL_DIFFICULTY } from "../warbands/stats";
import type { World } from "../world";
import type { Member } from "../fight/fight";

const SAYING = { rule: "south-house/alert-defenders", say: "alertSave" };

function keepsWits(world: World, creature: Creature, table: Table): boolean {
  const saved = world.rules.chassis.save?.(
    world,
    creature,
    { save: "paralysis", magic: false, modifiers: [] },
    table,
    SAYING,
  );
  if (saved !== undefined) return saved;
  const target = modify(watchfulness(world, creature), "usualDifficulty", -USUAL_DIFFICULTY);
  return rollCheck(creature, target, SAYING, table).passed;
}

/** Each saves against paralysis to be alert, or checks Perception on a chassis that has no saves. */
export function saveAgainstSurprise(world: World, defenders: readonly Member[], table: Table): void {
  const call = world.rules.chassis.save ? { dice: D20, purpose: "save" } : { dice: D100, purpose: "check" };
  table.gather?.(defenders.map(({ creature }) => ({ ...call, roller: creature })));
  for (const { creature, state } of defenders) state.alert = keepsWits(world, creature, table);
}
