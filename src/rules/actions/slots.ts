import * as v from "valibot";
import { setSlotsLeft, slotsOf } from "../core/slots";
import { within } from "../table/refusal";
import { action, name, own } from "./action";

/** Corrects the count of spells that a creature has left at one level. */
export const setSlots = action(v.object({ who: name, level: v.number(), left: v.number() }), {
  undoable: true,
  concerns: () => ({}),
  run(draft, { who, level, left }, table) {
    const creature = own(draft, who);
    const slots = slotsOf(creature, within("spellLevel", level, 1, 9));
    if (within("slotsLeft", left, 0, slots.total) === slots.left) return;
    setSlotsLeft(creature, level, left);
    const aside = { say: "slotsLeft", who: creature.id, values: { ...slots, left } };
    table.note?.({ say: "slotsCorrected", who: creature.id, aside });
  },
});
