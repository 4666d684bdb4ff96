import { acShownAs, signed, t } from "../../play/words";
import type { ChassisId } from "../../rules/chassis";
import type { Situation } from "../../rules/core/situation";
import { writeAc } from "../../rules/d20/armour-class";
import { writeFormula } from "../../rules/table/formula";
import { sumOf } from "../../rules/table/note";
import { targetToHit } from "../../rules/warbands/attack";
import { USUAL_DIFFICULTY } from "../../rules/warbands/stats";

/** How a chassis words an attack. `knowsTarget` says whether the reader may be told the target's defence. */
interface Wording {
  /** For a row on a sheet: each figure with the words that follow it. */
  row(situation: Situation): { icon: string; toHit: string; hitWords: string; damage: string; damageWords: string };
  /** For the attack dialog. */
  preview(situation: Situation, knowsTarget: boolean): { heading: string; toHit: string; damage: string };
  defence(situation: Situation, knowsTarget: boolean): string | null;
}

function damageOf({ damage, toDamage }: Situation): string {
  return writeFormula({ ...damage, flat: damage.flat + sumOf(toDamage) });
}

const OVER: Wording = {
  row: (situation) => ({
    icon: "dice-d20",
    toHit: signed(sumOf(situation.toHit)),
    hitWords: t("Sheet.hit"),
    damage: damageOf(situation),
    damageWords: t("Sheet.damage"),
  }),
  preview: (situation) => ({ ...OVER.row(situation), heading: t("Sheet.toHit") }),
  defence: ({ defence }, knowsTarget) =>
    knowsTarget && defence !== null ? t("Dialog.againstAc", { ac: writeAc(defence, acShownAs()) }) : null,
};

const UNDER: Wording = {
  row: (situation) => ({
    icon: "percent",
    toHit: String(sumOf(situation.toHit)),
    hitWords: t("Warbands.lessDifficulty"),
    damage: damageOf(situation),
    damageWords: t("Warbands.plusMargin"),
  }),
  preview(situation, knowsTarget) {
    const { toHit, hitWords, damage, damageWords } = UNDER.row(situation);
    const known = knowsTarget || situation.defence === null;
    return {
      heading: t("Warbands.target"),
      toHit: known ? String(targetToHit(situation)) : `${toHit} ${hitWords}`,
      damage: `${damage} ${damageWords}`,
    };
  },
  defence: ({ defence }, knowsTarget) =>
    knowsTarget || defence === null
      ? t("Warbands.againstDifficulty", { difficulty: defence ?? USUAL_DIFFICULTY })
      : null,
};

export const WORDINGS: Record<ChassisId, Wording> = { d20: OVER, percentile: UNDER, classDie: OVER };
