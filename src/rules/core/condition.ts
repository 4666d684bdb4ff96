import type { Creature, Status } from "../creature";
import { hadBeforeTie } from "../fight/fight";
import type { World } from "../world";

/** Whether a status is in force. One gained during a tie starts only when the tie is over. */
export function suffers(world: World, creature: Creature, status: Status): boolean {
  return creature.statuses[status] === true && hadBeforeTie(world.fight, creature, status);
}

/** What stops a creature from defending itself, if anything does. */
export function helplessness(world: World, creature: Creature): string | null {
  if (creature.vitals.life !== "up") return creature.vitals.life;
  if (suffers(world, creature, "paralysed")) return "paralysed";
  return suffers(world, creature, "asleep") ? "asleep" : null;
}

/** What stops a creature from acting, if anything does. */
export function hindrance(world: World, creature: Creature): string | null {
  if (creature.member?.defeated && creature.vitals.life === "up") return "defeated";
  return helplessness(world, creature) ?? (suffers(world, creature, "surrendered") ? "surrendered" : null);
}

export function canAct(world: World, creature: Creature): boolean {
  return hindrance(world, creature) === null;
}

/** Able to act, and not running for its life. */
export function isFighting(world: World, creature: Creature): boolean {
  return canAct(world, creature) && !suffers(world, creature, "fleeing");
}
