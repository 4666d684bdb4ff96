import * as v from "valibot";
import { canAct } from "../core/condition";
import { saveAgainstSurprise } from "../south-house/alert-defenders";
import { surpriseRound } from "../south-house/surprise-round";
import { refuse } from "../table/refusal";
import { action, gmOnly, mustBeInForce, name, names, theFight, theMember } from "./action";

/** Of the members named, those who would otherwise be surprised roll to be alert. */
export const alertSave = action(v.object({ combat: name, members: names }), {
  undoable: true,
  concerns: ({ combat }) => ({ combat }),
  run(draft, { members }, table) {
    gmOnly(draft);
    mustBeInForce(draft, surpriseRound.id);
    if (theFight(draft).state.round) refuse({ say: "alreadyBegun" });
    const defenders = [...new Set(members)]
      .map((id) => theMember(draft, id))
      .filter(({ state, creature }) => !state.alert && !state.ambusher && canAct(draft, creature));
    if (defenders.length === 0) refuse({ rule: "south-house/alert-defenders", say: "nobodyToAlert" });
    saveAgainstSurprise(draft, defenders, table);
  },
});
