import { act } from "../../play/act";
import { refOf } from "../../play/figures";
import { signed, t } from "../../play/words";
import { ask, DIALOGS } from "./ask";
import { askBeforeRolling, modeIn } from "./roll-form";

function adjustments(): Record<string, unknown> {
  return { adjustments: [-2, -1, 0, 1, 2].map((value) => ({ value, label: signed(value), chosen: value === 0 })) };
}

/** Resolves to null if the GM thinks better of the check. */
export async function askMoraleAdjustment(): Promise<number | null> {
  const words = { title: t("Offer.morale"), confirm: t("Dialog.roll") };
  const answer = await ask({ ...words, template: `${DIALOGS}/adjustment.hbs`, context: adjustments() });
  return answer && Number(answer.get("adjustment"));
}

export async function rollMorale(actor: Actor.Implementation, asking: boolean): Promise<unknown> {
  const command = { kind: "morale" as const, who: [refOf(actor)] };
  if (!asking) return act(command);
  const answer = await askBeforeRolling("morale", { title: t("Offer.morale"), context: adjustments() });
  return answer && act({ ...command, adjustment: Number(answer.get("adjustment")) }, modeIn(answer));
}
