import * as v from "valibot";
import { refuse } from "../table/refusal";
import { awaitsFate, DOWNED, FATES, meetFate, owesDyingRoll, rollToStabilise } from "../warbands/downed";
import { action, gmOnly, mustBeInForce, name, own } from "./action";

/** The GM's pick for someone at 0 hp. `after` is the blow that felled them, so that a stale card does nothing. */
export const fate = action(v.object({ who: name, fate: v.picklist(FATES), after: v.optional(v.string()) }), {
  undoable: true,
  open: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { who, fate: picked, after }, table) {
    gmOnly(draft);
    mustBeInForce(draft, DOWNED);
    const creature = draft.creature(who);
    const { vitals } = creature;
    if (!awaitsFate(vitals) || (after ?? vitals.lastBlow) !== vitals.lastBlow)
      refuse({ rule: DOWNED, say: "downed.nothingToDecide", who: creature.id });
    meetFate(draft, creature, picked, table);
  },
});

/** `due` is the time that the roll fell due, so that two people who press its button roll it once. */
export const dyingRoll = action(v.object({ who: name, due: v.optional(v.number()) }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { who, due }, table) {
    mustBeInForce(draft, DOWNED);
    const creature = own(draft, who);
    const { vitals } = creature;
    if (!owesDyingRoll(vitals, draft.clock.time) || (due ?? vitals.wakesAt) !== vitals.wakesAt)
      refuse({ rule: DOWNED, say: "downed.noRollDue", who: creature.id });
    rollToStabilise(draft, creature, table);
  },
});
