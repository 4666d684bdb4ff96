import { attacksWith } from "../../play/declare";
import { combatFor, look } from "../../play/draft";
import { explain, labelFor, ruleName, signed, t } from "../../play/words";
import { actionFor, readCommand, type FullCommand } from "../../rules/actions";
import { aimsOf } from "../../rules/actions/attack";
import { sizeUp, type Situation } from "../../rules/core/situation";
import type { Modifier } from "../../rules/table/note";
import { objectionTo } from "../../rules/table/refusal";
import { WORDINGS } from "./attack-totals";

function named(modifiers: readonly Modifier[]): string[] {
  return modifiers.map(({ label, value }) => `${signed(value)} ${labelFor("Modifier", label)}`);
}

/** Whether a roll is needed says something of a foe's defence, so only those who may know its AC are told. */
function remarksOn({ advantage, automatic, doubled, forbidden }: Situation, knowsTarget: boolean): string[] {
  return [
    knowsTarget && automatic && t("Dialog.automatic", { rule: ruleName(automatic) }),
    advantage && t("Dialog.advantage", { rule: ruleName(advantage) }),
    ...doubled.map((rule) => t("Say.doublesDamage", { term: ruleName(rule) })),
    forbidden && explain(forbidden),
  ].filter((remark) => typeof remark === "string");
}

/** How the first attack of a routine stands, or why it cannot be made. */
export function previewOf(...args: Parameters<typeof attacksWith>): Record<string, unknown> {
  let preview = {};
  const objection = objectionTo(() => {
    const command = readCommand({ kind: "attack", attacks: attacksWith(...args) }) as FullCommand<"attack">;
    const draft = look(combatFor(actionFor("attack").concerns(command)));
    const [first] = command.attacks;
    if (!first) return;
    const [strike] = aimsOf(draft, first);
    const situation = sizeUp(draft, strike);
    const wording = WORDINGS[draft.rules.chassis.id];
    const knowsTarget = strike.target !== null && draft.owns(strike.target);
    const defence = wording.defence(situation, knowsTarget);
    preview = {
      totals: wording.preview(situation, knowsTarget),
      toHit: named(situation.toHit),
      toDamage: named(situation.toDamage),
      remarks: [...(defence ? [defence] : []), ...remarksOn(situation, knowsTarget)],
    };
  });
  return objection ? { remarks: [explain(objection)] } : preview;
}
