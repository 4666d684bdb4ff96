import { act } from "../../../play/act";
import { combatFor } from "../../../play/draft";
import { refOf } from "../../../play/figures";
import { wordsFor } from "../../../play/words";
import { FALLING } from "../../../rules/agrimoor/falling";
import { SUFFOCATION } from "../../../rules/agrimoor/suffocation";
import { askFall } from "../../dialogs/fall-dialog";
import { askRest } from "../../dialogs/rest-dialog";
import type { Panel, PanelAction } from "./panel";

function atCount(kind: "holdBreath" | "reachAir"): PanelAction {
  return (actor, _event, target) => act({ kind, who: refOf(actor), left: Number(target.dataset.left) });
}

export const breath: Panel = {
  id: "breath",
  place: "banner",
  describe(actor, rules) {
    const left = actor.system.breath;
    if (left === null || !rules.has(SUFFOCATION) || actor.statuses.has("dead")) return null;
    const count = wordsFor({ say: left > 0 ? "breathRemark" : "lastBreathRemark", values: { left } });
    return { left, count, owned: actor.isOwner, fighting: combatFor({ creatures: [refOf(actor)] }) !== null };
  },
  actions: { holdBreath: atCount("holdBreath"), reachAir: atCount("reachAir") },
};

export const downtime: Panel = {
  id: "downtime",
  place: "deeds",
  describe(actor, rules) {
    if (!actor.isOwner || actor.statuses.has("dead")) return null;
    return { mayFall: rules.has(FALLING), maySuffocate: rules.has(SUFFOCATION) && actor.system.breath === null };
  },
  actions: {
    fall: (actor) => askFall(actor),
    suffocate: (actor) => act({ kind: "suffocate", who: refOf(actor) }),
    rest: (actor) => askRest(actor),
  },
};
