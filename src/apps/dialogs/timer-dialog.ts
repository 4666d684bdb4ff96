import { act } from "../../play/act";
import { refOf } from "../../play/figures";
import { t } from "../../play/words";
import type { Command } from "../../rules/actions";
import { TIMER_LIMITS } from "../../rules/actions/timers";
import { ask, DIALOGS } from "./ask";
import { explainOn } from "./explain-on";

export async function askTimer(actor: Actor.Implementation): Promise<void> {
  const commandIn = (answer: FormData): Command<"addTimer"> => ({
    kind: "addTimer",
    who: refOf(actor),
    name: String(answer.get("timer")),
    turns: Number(answer.get("turns")),
  });
  const summary = t("Lore.Timer.summary", { name: actor.name });
  const answer = await ask({
    title: t("Lore.Timer.title", { name: actor.name }),
    confirm: t("Lore.Timer.confirm"),
    template: `${DIALOGS}/timer.hbs`,
    context: { most: TIMER_LIMITS, summary },
    onInput(form, changed) {
      if (changed) explainOn(form, () => ({ command: commandIn(new FormData(form)), summary }));
    },
  });
  if (answer) await act(commandIn(answer));
}
