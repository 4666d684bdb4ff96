import type { Profile } from "../creature";
import type { Extra } from "../ruleset/parts";
import { isUnaware } from "./ambush";

const RULE = "warbands/knife-in-the-dark";

function hasTalent({ powers }: Profile): boolean {
  return powers.some(({ talent }) => talent === RULE);
}

/** A talent: weapons do double damage against the unaware. */
export const knifeInTheDark: Extra = {
  id: RULE,
  slot: "extra",
  requires: ["percentile"],
  circumstances: [{ id: "unaware", rule: RULE, suits: hasTalent }],
  adjust({ strike: { attacker, target, circumstances }, doubled }, world): void {
    if (!hasTalent(attacker.profile)) return;
    if (circumstances.includes("unaware") || (target && isUnaware(world, target))) doubled.push(RULE);
  },
};
