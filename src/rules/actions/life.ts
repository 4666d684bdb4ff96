import * as v from "valibot";
import { attemptOf, deathSave as rollDeathSave, owesDeathSave } from "../agrimoor/dying";
import { deal } from "../core/blows";
import { correct, passTime, settle as settleLife } from "../core/settle";
import { refuse, within } from "../table/refusal";
import { action, creatures, name, names, own } from "./action";

export const deathSave = action(v.object({ who: name, attempt: v.optional(v.string()) }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { who, attempt }, table) {
    const creature = own(draft, who);
    const stale = attempt !== undefined && attempt !== attemptOf(creature);
    if (stale || !owesDeathSave(draft, creature))
      refuse({ rule: "agrimoor/dying", say: "noSaveDue", who: creature.id });
    rollDeathSave(draft, creature, table);
  },
});

/** Damage or healing that no weapon or spell rolled: a trap, a ruling, a number typed on a token. */
export const harm = action(v.object({ who: names, effect: v.picklist(["damage", "healing"]), amount: v.number() }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: who }),
  run(draft, { who, effect, amount }, table) {
    within("amount", amount, 1, 100_000);
    for (const { id } of creatures(draft, who)) deal(draft, own(draft, id), effect, amount, table);
  },
});

/** Catches up with something that happened outside the rules. */
export const settle = action(v.object({ who: names, after: v.picklist(["edit", "raise", "fight", "time"]) }), {
  open: true,
  concerns: ({ who }) => ({ creatures: who }),
  run(draft, { who, after }, table) {
    for (const { id } of creatures(draft, who)) {
      const creature = own(draft, id);
      const { life } = creature.vitals;
      // Whoever is brought back from the dead has their breath again.
      if (after === "raise" && creature.vitals.life === "dead" && creature.vitals.hp > 0)
        creature.affairs.breath = null;
      if (after === "raise") correct(creature, table);
      if (after === "time") passTime(draft, creature, table);
      else settleLife(draft, creature, table);
      if (after !== "fight") continue;
      // Someone who has only now fallen has just been called on to save.
      const parts = draft.rules.parts.filter((part) => creature.vitals.life === life || part !== draft.rules.dying);
      for (const part of parts) part.leftFight?.(draft, creature, table);
    }
  },
});
