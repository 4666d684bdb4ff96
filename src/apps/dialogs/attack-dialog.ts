import { rulesFor } from "../../data/settings";
import { attackWith, targetRefs, type AttackChoices } from "../../play/declare";
import { combatFor } from "../../play/draft";
import { refOf } from "../../play/figures";
import { t } from "../../play/words";
import { objectionTo } from "../../rules/table/refusal";
import { DIALOGS } from "./ask";
import { previewOf } from "./attack-preview";
import { askBeforeRolling, bonusIn, modeIn } from "./roll-form";
import { targetChoices, targetsIn } from "./targets";

type Weapon = Item.OfType<"weapon"> | null;

function circumstancesFor(actor: Actor.Implementation, missile: boolean): object[] {
  return rulesFor(combatFor({ creatures: [refOf(actor)] }))
    .parts.flatMap((part) => part.circumstances ?? [])
    .filter(({ only }) => only !== (missile ? "melee" : "missile"))
    .map(({ id, group }) => ({ id, group, label: t(`Circumstance.${id}`) }));
}

function switchOffRivals(form: HTMLFormElement, changed: HTMLElement | null): void {
  for (const other of form.querySelectorAll<HTMLInputElement>("input[data-excludes]")) {
    if (other !== changed && other.dataset.excludes === changed?.dataset.excludes) other.checked = false;
  }
}

function choicesIn(answer: FormData, thrown: boolean): AttackChoices {
  return {
    ...modeIn(answer),
    thrown,
    targets: targetsIn(answer),
    circumstances: answer.getAll("circumstance").map(String),
    modifiers: bonusIn(answer),
    damageModifiers: bonusIn(answer, "damage"),
  };
}

export async function rollAttack(
  actor: Actor.Implementation,
  weapon: Weapon,
  thrown: boolean,
  asking: boolean,
): Promise<void> {
  if (!asking) return attackWith(actor, weapon, { thrown });
  let circumstances: object[] = [];
  // Rules that do not fit together are reported by the preview.
  objectionTo(() => (circumstances = circumstancesFor(actor, thrown || weapon?.system.use === "missile")));
  const draw = await foundry.applications.handlebars.getTemplate(`${DIALOGS}/attack-preview.hbs`);
  const answer = await askBeforeRolling("attack", {
    title: t(thrown ? "Sheet.throwItem" : "Sheet.attackWith", { name: weapon?.name ?? t("BareHands") }),
    context: {
      targets: targetChoices(actor),
      target: targetRefs().join(" "),
      circumstances,
    },
    onInput(form, changed) {
      switchOffRivals(form, changed);
      const preview = form.querySelector(".preview");
      if (!preview || !form.checkValidity()) return;
      preview.innerHTML = draw(previewOf(actor, weapon, choicesIn(new FormData(form), thrown)));
    },
  });
  if (answer) await attackWith(actor, weapon, choicesIn(answer, thrown));
}
