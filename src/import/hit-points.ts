import { parseHitDice } from "../rules/d20/hit-dice";
import { writeFormula } from "../rules/table/formula";
import type { Field } from "./fields";
import { signed, take } from "./figures";
import { unlessRefused, type Remarks } from "./remarks";

export interface PrintedHitDice {
  readonly hitDice: string;
  readonly stars: number;
  readonly hp: number[];
  readonly attackBonus: number | undefined;
}

const POINTS = String.raw`(?:hps?|hit ?points?|points?)\b`;
const FIGURE = String.raw`[1-9]\d{0,3}(?![\dd]| ?[x×] ?\d)`;
const LIST = String.raw`${FIGURE}(?:(?:,? and |, ?| )${FIGURE})*`;
const HP_ASIDE = new RegExp(
  String.raw`[(,] ?(?:${POINTS}:? ?(${LIST})|(${LIST})((?:\/\d+)*) ?${POINTS})(?: each)?(?: ?\)|$)`,
  "i",
);
const BONUS_ASIDE = /\(([-+]\d{1,2})\)/;
const IN_POINTS = new RegExp(String.raw`^(\d*d\d+(?: ?[-+] ?\d+)?|\d+(?: ?(?:-|to) ?\d+)?) ?${POINTS}`, "i");
const RANGE = /^(\d{1,2}(?:\+\d{1,2})?)\** ?(to|-) ?(\d{1,2})(?:\+\d+)?(?![\dd])/i;
const DICE = /^(?:1\/[248](?!\d)|(?:\d*d)?\d+(?![\d.,]\d)(?:\**(?: ?[-+] ?\d+(?![\dd]|-\d)))?)/i;

function numbers(list: string): number[] {
  return (list.match(/\d+/g) ?? []).map(Number);
}

export function readHp(field: Field, remarks: Remarks): number[] {
  return numbers(take(field, new RegExp(`^${LIST}(?: each| ea\\b)?`, "i"), remarks)?.[0] ?? "");
}

/** The hit dice at the start of a value, as printed and as the rules write them. */
function leadingDice({ label, value }: Field, remarks: Remarks): [printed: string, hitDice: string] | null {
  const [inPoints, points = ""] = IN_POINTS.exec(value) ?? [];
  if (inPoints) {
    const hp = unlessRefused(() => parseHitDice(`${points.replace(/to/i, "-")}hp`).hp);
    return hp && [inPoints, writeFormula(hp) + (hp.dice.length === 0 ? "hp" : "")];
  }
  // Nothing loses more points than it has dice, but for the 1-2 of some small creatures.
  const [range, low = "", joint, high] = RANGE.exec(value) ?? [];
  if (range && (joint !== "-" || Number(high) > Math.max(2, Number.parseInt(low)))) {
    remarks.assume("range", { label, printed: range, taken: low });
    return [range, low];
  }
  const printed = DICE.exec(value)?.[0];
  const hitDice = printed?.replace(/[ *]/g, "").toLowerCase() ?? "";
  return printed && unlessRefused(() => parseHitDice(hitDice)) ? [printed, hitDice] : null;
}

export function readHitDice(field: Field, remarks: Remarks): PrintedHitDice | undefined {
  const [printed = "", hitDice] = leadingDice(field, remarks) ?? [];
  if (!hitDice) {
    remarks.leave(field.label, field.value);
    return undefined;
  }
  const after = field.value.slice(printed.length);
  const marks = /^ ?\*{0,9}/.exec(after)?.[0] ?? "";
  const [hpAside = "", listAfter, listBefore, alternatives = ""] = HP_ASIDE.exec(after) ?? [];
  const [bonusAside = "", bonus] = BONUS_ASIDE.exec(after) ?? [];
  remarks.leave(field.label, after.slice(marks.length).replace(hpAside, alternatives).replace(bonusAside, ""));
  return {
    hitDice,
    stars: Math.max(marks.trim().length, /\*{1,9}/.exec(printed)?.[0].length ?? 0),
    hp: numbers(listAfter ?? listBefore ?? (hitDice.endsWith("hp") ? hitDice : "")),
    attackBonus: bonus ? signed(bonus) : undefined,
  };
}
