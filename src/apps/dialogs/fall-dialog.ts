import { act } from "../../play/act";
import { figureOf, refOf } from "../../play/figures";
import { t } from "../../play/words";
import type { Command } from "../../rules/actions";
import { GREATEST_HEIGHT } from "../../rules/actions/hazards";
import { fallingDice } from "../../rules/agrimoor/falling";
import { inFeet } from "../../rules/map/units";
import { explainOn } from "./explain-on";
import { askBeforeRolling, modeIn } from "./roll-form";

export async function askFall(actor: Actor.Implementation): Promise<void> {
  const who = refOf(actor);
  const token = figureOf(who)?.token;
  const elevation = Math.max(0, token?._source.elevation ?? 0);
  const units = token?.parent?.grid.units ?? "";
  const commandIn = (answer: FormData): Command<"fall"> => ({ kind: "fall", who, feet: Number(answer.get("feet")) });
  const answer = await askBeforeRolling("fall", {
    title: t("Downtime.Fall.title", { name: actor.name }),
    confirm: t("Downtime.Fall.confirm"),
    context: {
      feet: elevation > 0 ? Math.floor(inFeet(elevation, units)) : 10,
      most: GREATEST_HEIGHT,
      elevation,
      units,
    },
    onInput(form) {
      const command = commandIn(new FormData(form));
      explainOn(form, () => {
        const count = fallingDice(command.feet);
        return { command, summary: t(count > 0 ? "Downtime.Fall.dice" : "Downtime.Fall.harmless", { count }) };
      });
    },
  });
  const outcome = answer && (await act(commandIn(answer), modeIn(answer)));
  if (outcome && answer.has("ground")) await token?.update({ elevation: 0 });
}
