import { act } from "../../play/act";
import { targetRefs } from "../../play/declare";
import { refOf } from "../../play/figures";
import { t } from "../../play/words";
import { defaultTargets } from "../../rules/core/default-targets";
import type { Power } from "../../rules/creature";
import { askBeforeRolling, modeIn } from "./roll-form";
import { targetChoices, targetsIn } from "./targets";

export async function usePower(actor: Actor.Implementation, power: Power, asking: boolean): Promise<unknown> {
  const who = refOf(actor);
  const command = { kind: "use", who, item: power.id, targets: defaultTargets(power, who, targetRefs()) } as const;
  if (!asking) return act(command);
  const answer = await askBeforeRolling("use", {
    title: t("Sheet.useItem", { name: power.name }),
    confirm: t("Sheet.use"),
    context: { targets: targetChoices(actor, { orSelf: true }), target: command.targets.join(" ") },
  });
  return answer && act({ ...command, targets: targetsIn(answer) }, modeIn(answer));
}
