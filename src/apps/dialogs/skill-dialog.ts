import { act } from "../../play/act";
import { refOf } from "../../play/figures";
import { surroundingsOf } from "../../play/map/surroundings";
import { t } from "../../play/words";
import { MOST_DIFFICULTY, termFor, type Test } from "../../rules/warbands/skills";
import { askBeforeRolling, bonusIn, modeIn } from "./roll-form";

export function checkName(test: Test): string {
  return t("Sheet.rollCheck", { term: game.i18n.localize(termFor(test)) });
}

export async function rollSkill(actor: Actor.Implementation, test: Test, asking: boolean): Promise<unknown> {
  const who = refOf(actor);
  const command = { kind: "skillCheck", who, test, circumstances: surroundingsOf(who) } as const;
  if (!asking) return act(command);
  const answer = await askBeforeRolling("skill", { title: checkName(test), context: { most: MOST_DIFFICULTY } });
  if (!answer) return null;
  return act({ ...command, difficulty: Number(answer.get("difficulty")), modifiers: bonusIn(answer) }, modeIn(answer));
}
