import { act } from "../../../play/act";
import { refOf } from "../../../play/figures";
import { TURN_TIMERS } from "../../../rules/south-house/turn-timers";
import { askTimer } from "../../dialogs/timer-dialog";
import type { Panel } from "./panel";

export const timers: Panel = {
  id: "timers",
  place: "deeds",
  describe: (actor, rules) => (rules.has(TURN_TIMERS) && actor.isOwner ? { timers: actor.system.timers } : null),
  actions: {
    addTimer: (actor) => askTimer(actor),
    removeTimer: (actor, _event, { dataset }) =>
      act({ kind: "removeTimer", who: refOf(actor), timer: dataset.timer ?? "" }),
  },
};
