import type { Extra } from "../ruleset/parts";
import { isUnaware } from "./ambush";

const RULE = "warbands/knife-in-the-dark";

/** A talent: weapons do double damage against the unaware. */
export const knifeInTheDark: Extra = {
  id: RULE,
  slot: "extra",
  requires: ["percentile"],
  circumstances: [{ id: "unaware", rule: RULE }],
  adjust({ strike: { attacker, target, circumstances }, doubled }, world): void {
    if (!attacker.profile.powers.some(({ talent }) => talent === RULE)) return;
    if (circumstances.includes("unaware") || (target && isUnaware(world, target))) doubled.push(RULE);
  },
};
