import type { Extra } from "../ruleset/parts";

import type { Creature } from "../creature";
import type { World } from "../world";

export interface Hex {
  readonly id: string;
}

/** The hit dice that a creature counts as having just now. */
export function hitDiceNow(_world: World, { profile }: Creature): number {
  return profile.classDie?.hitDice ?? 0;
}

export const loweredHitDice: Extra = { id: "asu/lowered-hit-dice", slot: "extra" };
