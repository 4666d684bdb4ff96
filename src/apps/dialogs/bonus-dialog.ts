import { signed, t } from "../../play/words";
import { ask, DIALOGS } from "./ask";

/** Asks for a figure and an amount, and makes the Active Effect that adds the one to the other. */
export async function askForBonus(choices: Record<string, string>): Promise<ActiveEffect.CreateData | null> {
  const answer = await ask({
    title: t("Sheet.addBonus"),
    confirm: t("Dialog.add"),
    template: `${DIALOGS}/effect.hbs`,
    context: { choices },
  });
  if (!answer) return null;
  const key = String(answer.get("key"));
  const amount = Number(answer.get("amount"));
  return {
    name: String(answer.get("title")).trim() || `${choices[key] ?? key} ${signed(amount)}`,
    img: `icons/svg/${amount < 0 ? "downgrade" : "upgrade"}.svg`,
    // A change adds unless it says otherwise, which spares naming the mode that v13 and v14 spell differently.
    changes: [{ key, value: String(amount) }],
  };
}
