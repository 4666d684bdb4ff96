import type { Creature } from "../creature";
import { isIn } from "../map/circumstances";
import type { Extra } from "../ruleset/parts";
import { modify, type Modifier } from "../table/note";
import type { World } from "../world";

const RULE = "warbands/dim-light";
const PENALTY = -20;

/** What dim light takes off a creature's Perception, if anything. */
export function perceptionOf(world: World, creature: Creature, circumstances: readonly string[] = []): Modifier[] {
  const dim = world.rules.has(RULE) && isIn(world, creature, circumstances, "dimLight");
  return dim ? [{ label: "dimLight", value: PENALTY }] : [];
}

/** Attacks and Perception are at −20 in dim light. */
export const dimLight: Extra = {
  id: RULE,
  slot: "extra",
  requires: ["percentile"],
  circumstances: [{ id: "dimLight", rule: RULE }],
  adjust({ strike, toHit }, world): void {
    if (isIn(world, strike.attacker, strike.circumstances, "dimLight")) modify(toHit, "dimLight", PENALTY);
  },
};
