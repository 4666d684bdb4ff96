import type { KnownActor } from "../../../play/figures";
import { t } from "../../../play/words";
import { classTableOf } from "../../../data/chassis/d20";
import { levelToRoll } from "../../../rules/creation/growth";
import { atLevel } from "../../../rules/d20/classes";
import { capOf } from "../../../rules/labyrinth/level-caps";
import type { Rules } from "../../../rules/ruleset/parts";
import type { Panel } from "./panel";

/** The class-die sheet has a button of its own. */
function nextLevel(
  actor: KnownActor,
  rules: Rules,
): { level: number; due: boolean; label: string; words: string } | null {
  const table = classTableOf(actor);
  const block = actor.system._source.d20;
  if (rules.chassis.id !== "d20" || !table || !block || !actor.isOwner || actor.statuses.has("dead")) return null;
  const level = levelToRoll(block);
  if (level > capOf(table)) return null;
  const step = level > block.level ? "rise" : "roll";
  const values = { level, xp: block.xp, nextXp: atLevel(table, level).xp };
  const due = step === "rise" && values.xp >= values.nextXp;
  return { level, due, label: t(`Creation.${step}.label`, values), words: t(`Creation.${step}.words`, values) };
}

/** It moves up under the name once the experience is there. */
export function advancement(due: boolean): Panel {
  return {
    id: "advancement",
    place: due ? "banner" : "deeds",
    describe(actor, rules) {
      const next = nextLevel(actor, rules);
      return next?.due === due ? next : null;
    },
  };
}
