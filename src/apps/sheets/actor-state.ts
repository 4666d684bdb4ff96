import { combatFor, look } from "../../play/draft";
import { idOf, refOf, type KnownActor } from "../../play/figures";
import { explain, labelFor, t } from "../../play/words";
import { attemptOf, owesDeathSave, savesAllowed } from "../../rules/agrimoor/dying";
import { objectionTo } from "../../rules/table/refusal";
import { rulesFor } from "../../data/settings";

function dyingState(actor: KnownActor): object | null {
  let state = null;
  if (!actor.statuses.has("dying")) return state;
  objectionTo(() => {
    const draft = look(combatFor({ creatures: [refOf(actor)] }));
    const creature = draft.creature(idOf(actor));
    if (creature.vitals.life !== "dying") return;
    const left = savesAllowed(creature) - creature.vitals.savesTried;
    state = { left, attempt: owesDeathSave(draft, creature) ? attemptOf(creature) : null };
  });
  return state;
}

/** Why the sheet cannot show its figures, if it cannot. */
function problemOf(actor: KnownActor): string | null {
  const objection = (actor.is("npc") ? actor.system.problem : null) ?? objectionTo(rulesFor);
  if (objection) return explain(objection);
  return actor.system.profile ? null : t("Say.noStats", { who: actor.name });
}

export function stateOf(actor: KnownActor): object {
  return {
    statuses: [...actor.statuses].map((status) => labelFor("Status", status)),
    dying: dyingState(actor),
    problem: problemOf(actor),
  };
}
