import * as v from "valibot";
import { checkMorale, giveUp as giveUpAll, hasMorale } from "../agrimoor/morale-check";
import { checkSide, moraleDue } from "../agrimoor/morale-triggers";
import { isFighting } from "../core/condition";
import { membersOf } from "../fight/fight";
import { refuse } from "../table/refusal";
import { action, creatures, gmOnly, mustBeInForce, name, names, theFight } from "./action";

const RULE = "agrimoor/morale-check";

/** Checks a whole side of a fight, or the creatures named, in a fight or out of one. */
export const morale = action(
  v.object({
    combat: v.optional(name),
    side: v.optional(name),
    who: v.optional(names, () => []),
    adjustment: v.optional(v.number(), 0),
    onlyIfDue: v.optional(v.boolean(), false),
  }),
  {
    undoable: true,
    concerns: ({ combat, who }) => ({ combat, creatures: who }),
    run(draft, { side, who, adjustment, onlyIfDue }, table) {
      gmOnly(draft);
      mustBeInForce(draft, RULE);
      if (side === undefined) {
        const checked = creatures(draft, who);
        const exempt = checked.find((creature) => !hasMorale(draft, creature));
        if (exempt) refuse({ rule: RULE, say: "noMorale", who: exempt.id });
        checkMorale(draft, checked, adjustment, table);
        return;
      }
      const fight = theFight(draft);
      const due = moraleDue(fight, side).length > 0;
      if (onlyIfDue && !due) refuse({ rule: RULE, say: "moraleNotDue", side });
      if (!due && !membersOf(fight, side).some(({ creature }) => hasMorale(draft, creature))) {
        refuse({ rule: RULE, say: "noMoraleOnSide", side });
      }
      checkSide(draft, fight, side, adjustment, table);
    },
  },
);

export const giveUp = action(v.object({ who: names, how: v.picklist(["fleeing", "surrendered"]) }), {
  undoable: true,
  open: true,
  concerns: ({ who }) => ({ creatures: who }),
  run(draft, { who, how }, table) {
    gmOnly(draft);
    const still = creatures(draft, who).filter((one) => isFighting(draft, one) && !one.statuses.fleeing);
    if (still.length === 0) refuse({ rule: RULE, say: "noneLeftToGiveUp" });
    giveUpAll(still, how, table);
  },
});
