import type { Creature, Profile } from "../creature";
import { FRONT, SECTOR, toTheRight } from "../map/bearings";
import { holds } from "../map/circumstances";
import { facingOf, settleFacing, turnTo } from "../map/facing";
import type { Extra } from "../ruleset/parts";
import type { World } from "../world";

const RULE = "agrimoor/shield-arc";

/** A shield covers the three sectors in front and the flank that it is held on. A boundary favours the defender. */
export function shieldCovers(facing: number, hand: Profile["shieldHand"], towardsAttacker: number): boolean {
  const towardsShield = toTheRight(facing, towardsAttacker) * (hand === "right" ? 1 : -1);
  return towardsShield >= -FRONT && towardsShield <= FRONT + SECTOR;
}

/** `bearing` runs from the attacker to the target. Until the target has a facing, its shield counts. */
export function isPastShield(world: World, target: Creature, bearing: number | null): boolean {
  const facing = facingOf(world, target);
  if (facing === null || bearing === null || target.profile.shields.length === 0) return false;
  return !shieldCovers(facing, target.profile.shieldHand, bearing + 180);
}

/** A shield adds nothing against an attack from behind, or from the other flank. */
export const shieldArc: Extra = {
  id: RULE,
  slot: "extra",
  requires: ["smallHitPoints"],
  circumstances: [{ id: "pastShield", rule: RULE }],
  adjust(situation, world): void {
    const { target, circumstances, bearing } = situation.strike;
    if (target && holds(circumstances, "pastShield", isPastShield(world, target, bearing))) {
      situation.pastShield = true;
    }
  },
  attackMade({ attacker, bearing }, world): void {
    if (bearing !== null) turnTo(world, attacker, bearing, "attack");
  },
  roundEnds(_world, fight): boolean {
    for (const { state } of fight.members) settleFacing(state);
    return false;
  },
};
