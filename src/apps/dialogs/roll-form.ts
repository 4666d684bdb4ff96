import { currentRollMode, ROLL_MODES, type RollMode } from "../../platform/roll-mode";
import { t } from "../../play/words";
import { modify, type Modifier } from "../../rules/table/note";
import { ask, DIALOGS, type Question } from "./ask";

/** A click with any of these keys held asks before it rolls. */
export function wantsDialog({ shiftKey, ctrlKey, altKey, metaKey }: MouseEvent): boolean {
  return shiftKey || ctrlKey || altKey || metaKey;
}

/** Asks with one of the roll dialogs' templates, all of which end with the roll mode. */
export function askBeforeRolling(
  name: string,
  { context = {}, ...question }: Pick<Question, "title"> & Partial<Question>,
): Promise<FormData | null> {
  const modes = Object.fromEntries(ROLL_MODES.map((mode) => [mode, t(`Dialog.mode.${mode}`)]));
  return ask({
    confirm: t("Dialog.roll"),
    template: `${DIALOGS}/${name}.hbs`,
    partials: ["adjustment", "bonus", "mode", "target"].map((partial) => `${DIALOGS}/${partial}.hbs`),
    context: { ...context, modes, mode: currentRollMode() },
    ...question,
  });
}

export function modeIn(answer: FormData): { mode: RollMode | undefined } {
  return { mode: ROLL_MODES.find((mode) => mode === answer.get("mode")) };
}

export function bonusIn(answer: FormData, name = "bonus"): Modifier[] {
  return modify([], "situation", Number(answer.get(name)));
}
