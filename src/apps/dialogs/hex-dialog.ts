import { act } from "../../play/act";
import { targetRefs } from "../../play/declare";
import { refOf } from "../../play/figures";
import { t } from "../../play/words";
import type { Command } from "../../rules/actions";
import { HEX_LIMITS } from "../../rules/actions/hexes";
import { HEX_UNITS } from "../../rules/asu/lowered-hit-dice";
import { explainOn } from "./explain-on";
import { askBeforeRolling, modeIn } from "./roll-form";
import { targetChoices, targetsIn } from "./targets";

function commandIn(answer: FormData): Command<"hex"> {
  return {
    kind: "hex",
    who: targetsIn(answer),
    amount: Number(answer.get("amount")),
    duration: Number(answer.get("duration")),
    unit: HEX_UNITS.find((unit) => unit === answer.get("unit")) ?? "rounds",
  };
}

/** A monster's sheet is opened to hex the monster, and anyone else's to hex their target. */
export async function askHex(actor: Actor.Implementation): Promise<void> {
  const isMonster = actor.is("npc") && actor.system.role === "monster";
  const summary = t(game.user.isGM ? "Lore.Hex.summary" : "Lore.Hex.asksGm");
  const answer = await askBeforeRolling("hex", {
    title: t("Lore.Hex.title"),
    confirm: t("Lore.Hex.confirm"),
    context: {
      targets: targetChoices(actor, { orSelf: true }),
      target: isMonster ? refOf(actor) : targetRefs().join(" "),
      units: Object.fromEntries(HEX_UNITS.map((unit) => [unit, t(`Term.many.${unit}`)])),
      most: HEX_LIMITS,
    },
    onInput(form) {
      explainOn(form, () => ({ command: commandIn(new FormData(form)), summary }));
    },
  });
  if (answer) await act(commandIn(answer), modeIn(answer));
}
