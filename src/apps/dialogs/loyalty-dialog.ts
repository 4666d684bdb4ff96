import { t } from "../../play/words";
import { ask, DIALOGS } from "./ask";

/** Resolves to null if the GM thinks better of the check. */
export async function askLoyaltyAdjustment(name: string): Promise<number | null> {
  const words = { title: t("Followers.checkLoyaltyOf", { name }), confirm: t("Dialog.roll") };
  const answer = await ask({ ...words, template: `${DIALOGS}/loyalty.hbs`, context: {} });
  return answer && Number(answer.get("adjustment"));
}
