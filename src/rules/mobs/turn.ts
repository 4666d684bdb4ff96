import { isFighting } from "../core/condition";
import type { Creature } from "../creature";
import { isUnderWay } from "../fight/fight";
import { hasActed, isSurprised } from "../fight/order";
import type { World } from "../world";

// Kept among the turn's deeds, where it costs no write and can still be undone when the round has moved on.
const MARK = "mob";

export function hasMobbed({ member }: Creature): boolean {
  return member?.state.deeds.includes(MARK) ?? false;
}

export function markMobbed({ fight }: World, creature: Creature): void {
  const { member } = creature;
  if (member && isUnderWay(fight, creature) && !hasMobbed(creature)) member.state.deeds = [...member.state.deeds, MARK];
}

/** Able, and yet to act. */
export function isReady(world: World, creature: Creature): boolean {
  const round = world.fight?.state.round;
  const done = round && creature.member && hasActed(world.rules, round, creature.member);
  return isFighting(world, creature) && !isSurprised(world, creature) && !done && !hasMobbed(creature);
}
