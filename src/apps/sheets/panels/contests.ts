import { combatFor } from "../../../play/draft";
import { refOf } from "../../../play/figures";
import { pursuit } from "../../../rules/labyrinth/pursuit";
import { wrestling } from "../../../rules/labyrinth/wrestling";
import { startPursuit } from "../../dialogs/pursuit-dialog";
import { startWrestling } from "../../dialogs/wrestle-dialog";
import type { Panel } from "./panel";

export const contests: Panel = {
  id: "contests",
  place: "deeds",
  describe(actor, rules) {
    const offered = { wrestling: rules.has(wrestling.id), pursuit: rules.has(pursuit.id) };
    return actor.isOwner && (offered.wrestling || offered.pursuit) ? offered : null;
  },
  actions: {
    wrestle: startWrestling,
    startPursuit: (actor) => startPursuit(combatFor({ creatures: [refOf(actor)] }), actor),
  },
};
