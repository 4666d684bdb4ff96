import { isIn } from "../map/circumstances";
import type { Extra } from "../ruleset/parts";
import { modify } from "../table/note";
import { refuse } from "../table/refusal";

const RULE = "agrimoor/unstable-surface";

/** On a pitching deck or a flying mount, missiles are at −4 and spells cannot be cast. Magic items work. */
export const unstableSurface: Extra = {
  id: RULE,
  slot: "extra",
  requires: ["smallHitPoints"],
  circumstances: [{ id: "unstable", rule: RULE, only: "missile" }],
  adjust({ strike, toHit }, world): void {
    if (strike.missile && isIn(world, strike.attacker, strike.circumstances, "unstable")) modify(toHit, "unstable", -4);
  },
  beforePower(world, power, user, circumstances): void {
    if (power.source === "spell" && isIn(world, user, circumstances, "unstable")) {
      refuse({ rule: RULE, say: "spellOnUnstableFooting", who: user.id, values: { item: power.name } });
    }
  },
};
