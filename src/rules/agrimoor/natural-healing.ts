import { healByTheDay, type Recovery } from "../core/daily-healing";
import { BY_THE_DAY, type HealingPart } from "../core/rest";
import { d20Of, type Creature } from "../creature";
import { D6 } from "../table/formula";

const RULE = "agrimoor/natural-healing";

function recoveryOf(creature: Creature): Recovery {
  return { dice: D6, con: d20Of(creature).modifiers.con };
}

export const naturalHealing: HealingPart = {
  id: RULE,
  slot: "healing",
  requires: ["smallHitPoints"],
  provides: ["restByTheDay"],
  period: BY_THE_DAY,
  recover(stays, table): void {
    healByTheDay(RULE, stays, recoveryOf, table);
  },
};
