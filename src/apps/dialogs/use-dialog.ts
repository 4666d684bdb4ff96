import { act } from "../../play/act";
import { targetRefs } from "../../play/declare";
import type { LiveDraft } from "../../play/draft";
import { refOf } from "../../play/figures";
import { lookOrWarn } from "../../play/look-at";
import { surroundingsOf } from "../../play/map/surroundings";
import { t } from "../../play/words";
import { defaultTargets } from "../../rules/core/default-targets";
import type { Power } from "../../rules/creature";
import { provokingRule } from "../../rules/fight/free-attacks";
import { meleeTicks, mustAskWhoIsNear, TICKS, whereaboutsFor, type Tick } from "./in-melee";
import { askBeforeRolling, modeIn } from "./roll-form";
import { sideChoices, targetChoices, targetsIn } from "./targets";

/** The circumstances of those parts that have a say in the use of a power. */
function circumstanceTicks({ rules }: LiveDraft, detected: readonly string[]): Tick[] {
  return rules.extras
    .flatMap((extra) => (extra.beforePower ? (extra.circumstances ?? []) : []))
    .map(({ id }) => ({ value: id, label: t(`Circumstance.${id}`), checked: detected.includes(id) }));
}

export async function usePower(actor: Actor.Implementation, power: Power, asking: boolean): Promise<unknown> {
  const who = refOf(actor);
  const draft = lookOrWarn(who);
  if (!draft) return null;
  const command = { kind: "use", who, item: power.id, targets: defaultTargets(power, who, targetRefs()) } as const;
  const circumstances = surroundingsOf(who);
  const provokes = power.source === "spell" && provokingRule(draft.rules, "spell") !== undefined;
  if (!asking && !(provokes && mustAskWhoIsNear(draft, who, "spell"))) {
    return act({ ...command, circumstances, whereabouts: whereaboutsFor(draft, who) });
  }

  const targets = targetChoices(actor, { orSelf: true });
  await foundry.applications.handlebars.loadTemplates([TICKS]);
  const answer = await askBeforeRolling("use", {
    title: t("Sheet.useItem", { name: power.name }),
    confirm: t("Sheet.use"),
    context: {
      targets: [...targets, ...sideChoices(actor)],
      target: command.targets.join(" "),
      others: targets.filter(({ value }) => value && !value.includes(" ")),
      foes: provokes ? meleeTicks(draft, who) : [],
      circumstances: circumstanceTicks(draft, circumstances),
    },
  });
  if (!answer) return null;
  const chosen = {
    targets: [...targetsIn(answer), ...answer.getAll("also").map(String)],
    circumstances: answer.getAll("circumstance").map(String),
    whereabouts: whereaboutsFor(draft, who, answer),
  };
  return act({ ...command, ...chosen }, modeIn(answer));
}
