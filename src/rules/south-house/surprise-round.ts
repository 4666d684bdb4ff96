import { partition } from "es-toolkit";
import { canAct } from "../core/condition";
import type { SurprisePart } from "../ruleset/parts";

const RULE = "south-house/surprise-round";

/** Those who start the fight get a free round in any order, and alert defenders act after them all. */
export const surpriseRound: SurprisePart = {
  id: RULE,
  slot: "surprise",
  asks: ["starts", "alert", "alertSave"],
  // south-house/surprised-reactions
  allowsReactions: true,
  check(world, fight, _called, table) {
    const able = fight.members.filter(({ creature }) => canAct(world, creature));
    const [attackers, defenders] = partition(able, ({ state }) => state.ambusher);
    if (attackers.length === 0 || defenders.length === 0) {
      table.note?.({ rule: "south-house/mutual", say: "mutual" });
      return [];
    }
    table.note?.({ rule: RULE, say: "surpriseRound" });
    const alert = defenders.filter(({ state }) => state.alert);
    for (const { creature } of alert) {
      table.note?.({ rule: "south-house/alert-defenders", say: "actsAfterAttackers", who: creature.id });
    }
    return [attackers, alert]
      .filter((members) => members.length > 0)
      .map((members) => ({ groups: members.map(({ id }) => id), tied: false }));
  },
};
