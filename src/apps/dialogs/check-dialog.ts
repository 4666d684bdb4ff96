import { act } from "../../play/act";
import { refOf } from "../../play/figures";
import { t } from "../../play/words";
import { isAlwaysMagic, type Save } from "../../rules/d20/saves";
import type { Ability } from "../../rules/d20/scores";
import { askBeforeRolling, bonusIn, modeIn } from "./roll-form";

export async function rollSave(actor: Actor.Implementation, save: Save, asking: boolean): Promise<unknown> {
  const command = { kind: "save", who: refOf(actor), save } as const;
  if (!asking) return act(command);
  const title = t("Sheet.rollSave", { term: t(`Term.${save}`) });
  const answer = await askBeforeRolling("check", { title, context: { save, magic: isAlwaysMagic(save) } });
  return answer && act({ ...command, magic: answer.has("magic"), modifiers: bonusIn(answer) }, modeIn(answer));
}

export async function rollCheck(actor: Actor.Implementation, ability: Ability, asking: boolean): Promise<unknown> {
  const command = { kind: "abilityCheck", who: refOf(actor), ability } as const;
  if (!asking) return act(command);
  const answer = await askBeforeRolling("check", { title: t("Sheet.rollCheck", { term: t(`Term.${ability}`) }) });
  return answer && act({ ...command, modifiers: bonusIn(answer) }, modeIn(answer));
}
