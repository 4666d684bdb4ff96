import { become, type Creature } from "../creature";
import { isUnderWay } from "../fight/fight";
import type { Table } from "../table/table";
import type { World } from "../world";
import { land, release } from "./blows";

/** Squares a creature's life with its hit points, after a hand edit or after it has left a fight in mid-tie. */
export function settle(world: World, creature: Creature, table: Table): void {
  const { vitals } = creature;
  if (vitals.held) {
    if (!isUnderWay(world.fight, creature)) release(world, creature, table);
  } else if (vitals.hp === 0 && (vitals.life === "up" || vitals.life === "unconscious")) {
    land(world, creature, "finishing", 0, table);
  }
}

/** Typing hit points for someone at 0 is a correction, not a cure: they are simply up again. */
export function correct(creature: Creature, table: Table): void {
  if (creature.vitals.hp === 0 || creature.vitals.life === "up") return;
  become(creature, "up");
  table.note?.({ say: "isUpAgain", who: creature.id, tone: "good" });
}
