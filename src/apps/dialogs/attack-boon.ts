import { targetRefs, type AttackChoices } from "../../play/declare";
import { t } from "../../play/words";
import { BOON_CHOICES, type BoonChoice } from "../../rules/core/situation";
import { targetsIn, type TargetChoice } from "./targets";

/** What the attack dialog shows of the choice that a high initiative earns. */
export function boonLines(choices: readonly BoonChoice[], targets: readonly TargetChoice[]): object {
  const likely: BoonChoice = targetRefs().length === 2 ? "twoEnemies" : "doubleDamage";
  return {
    boons: choices.map((id) => ({ id, label: t(`Boon.${id}`), chosen: id === likely })),
    seconds: targets.filter(({ value }) => value !== "" && !value.includes(" ")),
  };
}

/** A second enemy is asked for only when the target select does not name two already. */
export function drawBoon(form: HTMLFormElement): void {
  const second = form.querySelector<HTMLSelectElement>("[name=second]");
  if (!second) return;
  const answer = new FormData(form);
  const targets = targetsIn(answer);
  second.disabled = answer.get("boon") !== "twoEnemies" || targets.length > 1;
  second.parentElement?.toggleAttribute("hidden", second.disabled);
  for (const option of second.options) option.disabled = targets.includes(option.value);
  if (targets.includes(second.value)) second.value = "";
  const unaimed = !second.disabled && targets.length === 0;
  form.querySelector<HTMLSelectElement>("[name=target]")?.setCustomValidity(unaimed ? t("Boon.pickFirst") : "");
}

export function boonIn(answer: FormData): Pick<AttackChoices, "boon" | "targets"> {
  return {
    boon: BOON_CHOICES.find((choice) => choice === answer.get("boon")),
    targets: [...targetsIn(answer), ...answer.getAll("second").map(String)],
  };
}
