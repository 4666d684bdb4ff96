import { suffers } from "../core/condition";
import type { Creature } from "../creature";
import { holds, isIn } from "../map/circumstances";
import type { Extra } from "../ruleset/parts";
import { modify, type Modifier } from "../table/note";
import type { World } from "../world";

const RULE = "warbands/dim-light";
const PENALTY = -20;
/** warbands/melee: 20 more Difficulty is 20 off the target, and shown there it is plain to the attacker. */
const COVER = -20;

/** What dim light takes off a creature's Perception, if anything. */
export function perceptionOf(
  world: World,
  creature: Creature,
  circumstances = creature.surroundings ?? [],
): Modifier[] {
  const dim = world.rules.has(RULE) && isIn(world, creature, circumstances, "dimLight");
  return dim ? [{ label: "dimLight", value: PENALTY }] : [];
}

/** Attacks and Perception are at −20 in dim light, and cover makes its holder harder to hit. */
export const dimLight: Extra = {
  id: RULE,
  slot: "extra",
  requires: ["percentile"],
  circumstances: [
    { id: "dimLight", rule: RULE },
    { id: "cover", rule: "warbands/melee" },
  ],
  adjust({ strike, toHit }, world): void {
    if (isIn(world, strike.attacker, strike.circumstances, "dimLight")) modify(toHit, "dimLight", PENALTY);
    const covered = strike.target !== null && suffers(world, strike.target, "cover");
    if (holds(strike.circumstances, "cover", covered)) modify(toHit, "cover", COVER);
  },
};
