import { attacksWith } from "../../play/declare";
import { combatFor, look } from "../../play/draft";
import { acShownAs, explain, labelFor, ruleName, signed, t } from "../../play/words";
import { actionFor, readCommand, type FullCommand } from "../../rules/actions";
import { aimsOf } from "../../rules/actions/attack";
import { sizeUp, type Situation } from "../../rules/core/situation";
import { writeAc } from "../../rules/d20/armour-class";
import { writeFormula } from "../../rules/table/formula";
import { sumOf, type Modifier } from "../../rules/table/note";
import { objectionTo } from "../../rules/table/refusal";

/** The two figures that a player wants from an attack, with every modifier added in. */
export function totalsOf({ toHit, damage, toDamage }: Situation): { toHit: string; damage: string } {
  return { toHit: signed(sumOf(toHit)), damage: writeFormula({ ...damage, flat: damage.flat + sumOf(toDamage) }) };
}

function named(modifiers: readonly Modifier[]): string[] {
  return modifiers.map(({ label, value }) => `${signed(value)} ${labelFor("Modifier", label)}`);
}

/** Whether a roll is needed says something of a foe's defence, so only those who may know its AC are told. */
function remarksOn({ defence, advantage, automatic, forbidden }: Situation, knowsTarget: boolean): string[] {
  return [
    knowsTarget && defence !== null && t("Dialog.againstAc", { ac: writeAc(defence, acShownAs()) }),
    knowsTarget && automatic && t("Dialog.automatic", { rule: ruleName(automatic) }),
    advantage && t("Dialog.advantage", { rule: ruleName(advantage) }),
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
    preview = {
      totals: totalsOf(situation),
      toHit: named(situation.toHit),
      toDamage: named(situation.toDamage),
      remarks: remarksOn(situation, strike.target !== null && draft.owns(strike.target)),
    };
  });
  return objection ? { remarks: [explain(objection)] } : preview;
}
