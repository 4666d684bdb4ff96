import { minBy } from "es-toolkit";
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
  readonly saveAs?: string;
}

const POINTS = String.raw`(?:hps?|hit ?points?|points?)\b`;
const FIGURE = String.raw`[1-9]\d{0,3}(?![\dd]| ?[x×] ?\d)`;
const LIST = String.raw`${FIGURE}(?:(?:,? and |, ?| )${FIGURE})*`;
const ENTRY = String.raw`(?:[1-9]\d? ?[x×] ?[1-9]\d?(?![\dd])|${FIGURE}(?: ?\([x×] ?[1-9]\d?\))?)`;
const HP_LIST = new RegExp(String.raw`^${ENTRY}(?:(?:,? and |, ?| )${ENTRY})*(?: each| ea\b)?`, "i");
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

/** `3x6` is three with 6 in some modules and six with 3 in others, so the count decides. `6 (x3)` leaves no doubt. */
export function readHp(field: Field, count: number, remarks: Remarks): number[] {
  const printed = take(field, HP_LIST, remarks)?.[0] ?? "";
  const entries = printed.match(new RegExp(ENTRY, "gi")) ?? [];
  const spelt = (timesFirst: boolean): number[] =>
    entries.flatMap((entry) => {
      const [first = 0, second] = numbers(entry);
      if (!second) return [first];
      return timesFirst && !entry.includes("(") ? Array<number>(first).fill(second) : Array<number>(second).fill(first);
    });
  const readings = [spelt(true), spelt(false)];
  const hp = readings.find(({ length }) => length === count) ?? minBy(readings, ({ length }) => length) ?? [];
  if (hp.length !== count && /\d ?[x×]/i.test(printed)) remarks.assume("hpRepeats", { printed, listed: hp.length });
  return hp;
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
