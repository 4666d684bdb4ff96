import { refOf } from "../../../play/figures";
import { lookAt } from "../../../play/look-at";
import { t } from "../../../play/words";
import { southHouseInitiative, usualAir } from "../../../rules/south-house/initiative";
import { entry, figureEntry } from "../entries";
import type { Panel } from "./panel";

export const air: Panel = {
  id: "air",
  place: "deeds",
  describe(actor, rules) {
    if (!rules.has(southHouseInitiative.id)) return null;
    const creature = lookAt(refOf(actor)).creature(refOf(actor));
    const modifier = {
      entry: figureEntry(entry(actor, "air"), creature.profile.air ?? usualAir(rules, creature), { bonus: true }),
      hint: t(creature.profile.role === "monster" ? "Order.airOfMonster" : "Order.airFollowsDex"),
    };
    const unique = actor.is("npc") ? [{ entry: entry(actor, "unique"), hint: t("Order.uniqueHint") }] : [];
    return { lines: [modifier, ...unique] };
  },
};
