import { act } from "../../../play/act";
import { refOf } from "../../../play/figures";
import { lookAt } from "../../../play/look-at";
import { allSlotsOf } from "../../../rules/core/slots";
import { declareDeed, deedViews } from "../../dialogs/deed-dialog";
import { wantsDialog } from "../../dialogs/roll-form";
import { itemsOf } from "../items-of";
import type { Panel } from "./panel";

export const turn: Panel = {
  id: "turn",
  place: "deeds",
  describe(actor, rules) {
    if (!rules.extras.some(({ deeds }) => deeds)) return null;
    const ref = refOf(actor);
    const deeds = deedViews(lookAt(ref), ref);
    return deeds.length > 0 ? { deeds } : null;
  },
  actions: {
    declare: (actor, event, { dataset }) => declareDeed(refOf(actor), dataset.deed ?? "", wantsDialog(event)),
  },
};

export const dropped: Panel = {
  id: "dropped",
  place: "banner",
  describe(actor) {
    const items = itemsOf(actor, "armour").filter(({ system }) => system.dropped);
    return items.length > 0 ? { items: items.map(({ id, name }) => ({ id, name })) } : null;
  },
  actions: {
    pickUp: (actor, _event, { dataset }) => act({ kind: "pickUp", who: refOf(actor), item: dataset.item ?? "" }),
  },
};

export const slots: Panel = {
  id: "slots",
  place: "powers",
  describe(actor) {
    if (itemsOf(actor, "class").length === 0) return null;
    const ref = refOf(actor);
    const levels = allSlotsOf(lookAt(ref).creature(ref)).map((one) => ({
      ...one,
      fewer: one.left - 1,
      more: one.left + 1,
      full: one.left === one.total,
    }));
    return levels.length > 0 ? { levels } : null;
  },
  actions: {
    setSlots: (actor, _event, { dataset }) =>
      act({ kind: "setSlots", who: refOf(actor), level: Number(dataset.level), left: Number(dataset.left) }),
  },
};
