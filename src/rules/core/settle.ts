import { isDueToWake, lacksWakingTime, stabilise, wakeIfDue } from "../agrimoor/waking";
import { become, type Creature, type Vitals } from "../creature";
import { isUnderWay } from "../fight/fight";
import type { Rules } from "../ruleset/parts";
import type { Table } from "../table/table";
import type { World } from "../world";
import { land, release } from "./blows";

/** Squares a creature's life with its hit points, after a hand edit or after it has left a fight in mid-tie. */
export function settle(world: World, creature: Creature, table: Table): void {
  const { vitals } = creature;
  if (vitals.held) {
    if (!isUnderWay(world.fight, creature)) release(world, creature, table);
  } else if (
    vitals.hp === 0 &&
    (vitals.life === "up" || (vitals.life === "unconscious" && !world.rules.dying.knocksOut))
  ) {
    land(world, creature, "finishing", 0, table);
  }
}

/** Typing hit points for someone at 0 is a correction, not a cure: they are simply up again. */
export function correct(creature: Creature, table: Table): void {
  if (creature.vitals.hp === 0 || creature.vitals.life === "up") return;
  become(creature, "up");
  table.note?.({ say: "isUpAgain", who: creature.id, tone: "good" });
}

/** Whether the world clock has left something to be done for a creature. */
export function isBehindTime({ dying }: Rules, vitals: Omit<Vitals, "hp">, time: number): boolean {
  return dying.isBehind?.(vitals, time) ?? (isDueToWake(vitals, time) || lacksWakingTime(vitals));
}

/** Unless the dying part keeps its own time, sleepers wake as agrimoor/waking has it. */
export function passTime(world: World, creature: Creature, table: Table): void {
  const { dying } = world.rules;
  if (dying.timePasses) return dying.timePasses(world, creature, table);
  if (lacksWakingTime(creature.vitals)) stabilise(world, creature, table);
  wakeIfDue(world, creature, table);
}
