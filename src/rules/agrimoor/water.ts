import { isIn } from "../map/circumstances";
import type { Extra } from "../ruleset/parts";
import { modify } from "../table/note";

const RULE = "agrimoor/water";
const DEEPEST_FIRST = ["underwater", "inWater"] as const;
const PENALTY = { inWater: -2, underwater: -4 };

/** Attack and damage are at −2 in water and −4 beneath it, where missiles do not work at all. */
export const water: Extra = {
  id: RULE,
  slot: "extra",
  requires: ["smallHitPoints"],
  circumstances: DEEPEST_FIRST.toReversed().map((id) => ({ id, rule: RULE, group: "water" })),
  adjust(situation, world): void {
    const { attacker, circumstances, missile, weapon } = situation.strike;
    const depth = DEEPEST_FIRST.find((terrain) => isIn(world, attacker, circumstances, terrain));
    if (!depth) return;
    modify(situation.toHit, depth, PENALTY[depth]);
    modify(situation.toDamage, depth, PENALTY[depth]);
    if (depth === "underwater" && missile && weapon) {
      situation.forbidden = { rule: RULE, say: "missileUnderWater", who: attacker.id, values: { item: weapon.name } };
    }
  },
};
