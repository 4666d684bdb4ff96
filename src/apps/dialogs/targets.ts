import { groupBy, uniqBy } from "es-toolkit";
import { lifeOf } from "../../data/statuses";
import { targetRefs } from "../../play/declare";
import { combatFor } from "../../play/draft";
import { figureOf, figureOfCombatant, isSeen, refOf, type Figure } from "../../play/figures";
import { sideOfCombatant } from "../../play/turn-order";
import { sideName, t } from "../../play/words";

/** One line of a target select. Its value is any number of references, with spaces between. */
export interface TargetChoice {
  readonly value: string;
  readonly label: string;
}

function choiceOf({ id, token, actor, name }: Figure): TargetChoice {
  const life = lifeOf(actor);
  const label = life === "up" ? name : t("Dialog.fallen", { name, status: t(`Status.${life}`) });
  return { value: token?.uuid ?? id, label };
}

function othersInFight(actor: Actor.Implementation): (Figure & { readonly side: string })[] {
  const combat = combatFor({ creatures: [refOf(actor)] }) ?? game.combat;
  return (combat?.combatants.contents ?? [])
    .flatMap((combatant) => {
      const figure = figureOfCombatant(combatant);
      const id = sideOfCombatant(combatant);
      const side = sideName(id, combat?.system.fight.sides.find((one) => one.id === id)?.name);
      return figure ? { ...figure, side } : [];
    })
    .filter((one) => one.actor !== actor && lifeOf(one.actor) !== "dead" && isSeen(one));
}

/** A line for all who stand on each side, for a breath or a fireball. */
export function sideChoices(actor: Actor.Implementation): TargetChoice[] {
  const standing = othersInFight(actor).filter((one) => lifeOf(one.actor) === "up");
  return Object.entries(groupBy(standing, ({ side }) => side))
    .filter(([, all]) => all.length > 1)
    .map(([name, all]) => ({
      value: all.map((one) => choiceOf(one).value).join(" "),
      label: t("Mob.wholeSide", { name, count: all.length }),
    }));
}

/** The lines of the target select, which lets a table with no map aim. The user's own targets come first. */
export function targetChoices(actor: Actor.Implementation, { orSelf = false } = {}): TargetChoice[] {
  const refs = targetRefs();
  const names = refs.flatMap((ref) => figureOf(ref)?.name ?? []);
  const targeted =
    refs.length > 0 ? [{ value: refs.join(" "), label: game.i18n.getListFormatter().format(names) }] : [];
  const others = othersInFight(actor).map(choiceOf);
  const choices = [
    ...targeted,
    { value: "", label: t("Dialog.noTarget") },
    ...(orSelf ? [{ value: refOf(actor), label: t("Dialog.self", { name: actor.name }) }] : []),
    ...others.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang, { numeric: true })),
  ];
  return uniqBy(choices, ({ value }) => value);
}

export function targetsIn(answer: FormData): string[] {
  return String(answer.get("target")).split(" ").filter(Boolean);
}
