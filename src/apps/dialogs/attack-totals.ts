import { acShownAs, signed, t } from "../../play/words";
import type { ChassisId } from "../../rules/chassis";
import type { Situation } from "../../rules/core/situation";
import { writeAc } from "../../rules/d20/armour-class";
import { writeFormula } from "../../rules/table/formula";
import { sumOf } from "../../rules/table/note";
import { targetToHit } from "../../rules/warbands/attack";
import { USUAL_DIFFICULTY } from "../../rules/warbands/stats";

/** The two figures that a player wants from an attack, each with the words that follow it. */
interface Totals {
  readonly toHit: string;
  readonly hitWords: string;
  readonly damage: string;
  readonly damageWords: string;
}

/** How a chassis words an attack. `knowsTarget` says whether the reader may be told the target's defence. */
interface Wording {
  /** For a row on a sheet. */
  row(situation: Situation): Totals & { icon: string };
  /** For the attack dialog. */
  preview(situation: Situation, knowsTarget: boolean): Totals & { heading: string };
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
  preview: (situation) => ({ ...OVER.row(situation), heading: t("Sheet.toHit"), hitWords: "", damageWords: "" }),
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
    const totals = { ...UNDER.row(situation), heading: t("Warbands.rollUnder") };
    const known = knowsTarget || situation.defence === null;
    return known ? { ...totals, toHit: String(targetToHit(situation)), hitWords: "" } : totals;
  },
  defence: ({ defence }, knowsTarget) =>
    knowsTarget || defence === null
      ? t("Warbands.againstDifficulty", { difficulty: defence ?? USUAL_DIFFICULTY })
      : null,
};

export const WORDINGS: Record<ChassisId, Wording> = { d20: OVER, percentile: UNDER, classDie: OVER };
