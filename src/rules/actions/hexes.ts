import * as v from "valibot";
import { HEX_UNITS, hexesOn, layHex, liftHex, LOWERED_HIT_DICE, spanOf } from "../asu/lowered-hit-dice";
import type { Saying } from "../table/note";
import { refuse, within } from "../table/refusal";
import { demur } from "../world";
import { action, creatures, mustBeInForce, name, names, type Draft } from "./action";

export const HEX_LIMITS = { amount: 10, duration: 10_000 };

function needsGm(draft: Draft, saying: Saying): void {
  if (!draft.byGm) demur(draft, { ...saying, rule: LOWERED_HIT_DICE, waiver: "ask" });
}

export const hex = action(
  v.object({ who: names, amount: v.number(), duration: v.number(), unit: v.picklist(HEX_UNITS) }),
  {
    undoable: true,
    concerns: ({ who }) => ({ creatures: who }),
    run(draft, { who, ...terms }, table) {
      mustBeInForce(draft, LOWERED_HIT_DICE);
      const amount = within("hexAmount", terms.amount, 1, HEX_LIMITS.amount);
      const duration = within("hexDuration", terms.duration, 1, HEX_LIMITS.duration);
      const targets = creatures(draft, who);
      const first = targets[0] ?? refuse({ rule: LOWERED_HIT_DICE, say: "hex.needsTarget" });
      const values = { amount, others: targets.length - 1, ...spanOf(duration, terms.unit) };
      needsGm(draft, { say: values.others > 0 ? "hex.askMany" : "hex.ask", who: first.id, values });
      for (const target of targets) {
        if (target.vitals.life === "dead") refuse({ say: "alreadyDead", who: target.id });
        layHex(draft, target, terms, table);
      }
    },
  },
);

export const unhex = action(v.object({ who: name, hex: name }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, command, table) {
    mustBeInForce(draft, LOWERED_HIT_DICE);
    const creature = draft.creature(command.who);
    const found = hexesOn(draft, creature).find(({ id }) => id === command.hex);
    if (!found) refuse({ rule: LOWERED_HIT_DICE, say: "hex.gone" });
    needsGm(draft, { say: "hex.askLift", who: creature.id });
    liftHex(draft, creature, found, table);
  },
});
