import { isFighting } from "../core/condition";
import type { Creature } from "../creature";
import { isUnderWay } from "../fight/fight";
import { hasActed, isSurprised } from "../fight/order";
import type { World } from "../world";

/** Kept among the turn's deeds, where it costs no write and can still be undone when the round has moved on. */
function markOf({ fight }: World): string {
  const round = fight?.state.round;
  return `mob:${round?.surprise ? 0 : round?.number}`;
}

export function hasMobbed(world: World, { member }: Creature): boolean {
  return member?.state.deeds.includes(markOf(world)) ?? false;
}

export function markMobbed(world: World, creature: Creature): void {
  const { member } = creature;
  if (!member || !isUnderWay(world.fight, creature) || hasMobbed(world, creature)) return;
  member.state.deeds = [...member.state.deeds, markOf(world)];
}

/** Able, and yet to act. */
export function isReady(world: World, creature: Creature): boolean {
  const round = world.fight?.state.round;
  const done = round && creature.member && hasActed(world.rules, round, creature.member);
  return isFighting(world, creature) && !isSurprised(world, creature) && !done && !hasMobbed(world, creature);
}
