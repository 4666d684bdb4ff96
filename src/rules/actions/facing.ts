import * as v from "valibot";
import { shieldArc } from "../agrimoor/shield-arc";
import { TURNINGS, turnTo } from "../map/facing";
import { refuse } from "../table/refusal";
import { action, MOST, name, own } from "./action";

const turning = v.object({
  who: name,
  /** Degrees, as a token's rotation. */
  facing: v.pipe(v.number(), v.minValue(0), v.maxValue(360)),
  by: v.optional(v.picklist(TURNINGS), "turn"),
});

/** Posts no card, and is taken back by turning again. */
export const face = action(v.object({ turns: v.pipe(v.array(turning), v.minLength(1), v.maxLength(MOST)) }), {
  concerns: ({ turns }) => ({ creatures: turns.map(({ who }) => who) }),
  run(draft, { turns }) {
    if (!draft.rules.has(shieldArc.id)) refuse({ rule: shieldArc.id, say: "facingNotKept" });
    if (!draft.fight) refuse({ say: "noFight" });
    for (const { who, facing, by } of turns) turnTo(draft, own(draft, who), facing, by);
  },
});
