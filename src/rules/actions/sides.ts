import { omitBy } from "es-toolkit";
import * as v from "valibot";
import { editSide as edit, STANCES } from "../fight/fight";
import { reviseOrder } from "../fight/initiative";
import { changeSide } from "../fight/order";
import { refuse, within } from "../table/refusal";
import { action, gmOnly, name, names, theFight, theMember } from "./action";

const sideName = v.pipe(v.string(), v.trim(), v.maxLength(60));

export const editSide = action(
  v.object({
    combat: name,
    side: name,
    name: v.optional(sideName),
    stance: v.optional(v.picklist(STANCES)),
    surpriseModifier: v.optional(v.number()),
    /** Null goes back to the most frequent among its ordinary members. */
    air: v.nullish(v.number()),
  }),
  {
    concerns: ({ combat }) => ({ combat }),
    run(draft, { side, name, stance, surpriseModifier, air }, table) {
      gmOnly(draft);
      if (surpriseModifier !== undefined) within("surpriseModifier", surpriseModifier, -10, 10);
      if (typeof air === "number") within("air", air, -20, 20);
      const changes = omitBy({ name, stance, surpriseModifier, air }, (value) => value === undefined);
      edit(theFight(draft).state, side, changes as Parameters<typeof edit>[2]);
      reviseOrder(draft, table);
    },
  },
);

/** Moves members to a side, which is new if it comes with a name, or marks them as alert or as ambushers. */
export const editMembers = action(
  v.object({
    combat: name,
    members: names,
    side: v.optional(name),
    name: v.optional(sideName),
    alert: v.optional(v.boolean()),
    ambusher: v.optional(v.boolean()),
  }),
  {
    concerns: ({ combat }) => ({ combat }),
    run(draft, { members, side, name, alert, ambusher }) {
      gmOnly(draft);
      const { state } = theFight(draft);
      if (ambusher !== undefined && state.round) refuse({ say: "alreadyBegun" });
      if (side !== undefined && name !== undefined) edit(state, side, { name });
      for (const member of members.map((id) => theMember(draft, id))) {
        if (side !== undefined) changeSide(draft.rules, state.round, member, side);
        member.state.alert = alert ?? member.state.alert;
        member.state.ambusher = ambusher ?? member.state.ambusher;
      }
    },
  },
);
