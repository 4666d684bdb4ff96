import * as v from "valibot";
import { isUnderWay } from "../fight/fight";
import { recordMove, TURN } from "../warbands/turn";
import { action, MOST, mustBeInForce, name, own } from "./action";

const stride = v.object({
  who: name,
  /** In all, this round. */
  feet: v.pipe(v.number(), v.minValue(0), v.maxValue(100_000)),
  rugged: v.optional(v.boolean(), false),
});

/** Tells the tracker how far tokens have gone. Posts no card, and is taken back by moving back with Foundry's undo. */
export const move = action(v.object({ moves: v.pipe(v.array(stride), v.minLength(1), v.maxLength(MOST)) }), {
  concerns: ({ moves }) => ({ creatures: moves.map(({ who }) => who) }),
  run(draft, { moves }) {
    mustBeInForce(draft, TURN);
    for (const { who, feet, rugged } of moves) {
      const creature = own(draft, who);
      if (isUnderWay(draft.fight, creature)) recordMove(creature, feet, rugged);
    }
  },
});
