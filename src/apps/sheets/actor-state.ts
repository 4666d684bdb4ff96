import { combatFor, look } from "../../play/draft";
import { idOf, refOf, type KnownActor } from "../../play/figures";
import { explain, labelFor, t } from "../../play/words";
import { attemptOf, deathSaves, owesDeathSave, savesAllowed } from "../../rules/agrimoor/dying";
import { DAY, HOUR, timeAsleep } from "../../rules/agrimoor/waking";
import { objectionTo } from "../../rules/table/refusal";
import { rulesFor } from "../../data/settings";
import { lifeOf } from "../../data/statuses";

function dyingState(actor: KnownActor): object | null {
  let state = null;
  if (!actor.statuses.has("dying")) return state;
  objectionTo(() => {
    const draft = look(combatFor({ creatures: [refOf(actor)] }));
    const creature = draft.creature(idOf(actor));
    if (creature.vitals.life !== "dying" || draft.rules.dying !== deathSaves) return;
    const left = savesAllowed(creature) - creature.vitals.savesTried;
    state = { left, attempt: owesDeathSave(draft, creature) ? attemptOf(creature) : null };
  });
  return state;
}

function writeDuration(seconds: number): string {
  const rounded = Math.ceil(seconds / 60) * 60;
  const parts = { days: rounded / DAY, hours: (rounded % DAY) / HOUR, minutes: (rounded % HOUR) / 60 };
  return Object.entries(parts)
    .flatMap(([unit, count]) => (count >= 1 ? t(`Downtime.${unit}`, { count: Math.floor(count) }) : []))
    .join(" ");
}

function wakingOf(actor: KnownActor): string | null {
  const life = lifeOf(actor);
  const { wakesAt } = actor.system.vitals;
  const toRoll = life === "dying" ? (wakesAt ?? 0) - game.time.worldTime : 0;
  if (toRoll > 0 && wakesAt !== null) return t("Defence.rollsIn", { time: writeDuration(toRoll) });
  const seconds = timeAsleep({ life, wakesAt }, game.time.worldTime);
  if (life === "up" || seconds === Infinity) return null;
  return seconds > 0 ? t("Downtime.wakesIn", { time: writeDuration(seconds) }) : t("Downtime.wakesWithGm");
}

/** Why the sheet cannot show its figures, if it cannot. */
function problemOf(actor: KnownActor): string | null {
  const objection = actor.system.readings.current.problem ?? objectionTo(rulesFor);
  if (objection) return explain(objection);
  return actor.system.profile ? null : t("Say.noStats", { who: actor.name });
}

export function stateOf(actor: KnownActor): object {
  return {
    statuses: [...actor.statuses].map((status) => labelFor("Status", status)),
    dying: dyingState(actor),
    waking: wakingOf(actor),
    problem: problemOf(actor),
  };
}
