import { parseFormula, writeFormula } from "../rules/table/formula";
import type { Attack } from "./monster";
import { NONE, splitOutside, tidy, unwrap } from "./phrases";
import { unlessRefused } from "./remarks";

export type Harm = Pick<Attack, "damage" | "rider">;

/** The most attacks of one kind that a weapon can hold. */
export const MOST_ATTACKS = 20;

// In "1d4 + 1 point of Strength" and "1d4 + 5% disease", what follows the plus is a rider.
const PLUS = String.raw` ?[-+] ?\d+(?![\dd%]|-\d|\/(?:r|t)| (?:points?|pts?|levels?|per|str|con|dex)\b)`;
const DAMAGE = new RegExp(
  String.raw`^(?:(\d*d\d+(?: ?\+ ?\d*d\d+$)?)|(\d+ ?- ?\d+)|(\d+)(?![\d%]|\/\p{L}| (?:levels?|in|rounds?|turns?)\b))` +
    String.raw`(?![\d']| ?[x×] ?\d\d)(${PLUS})?(?: ?(?:hp|hit points?|points?|pts?)\b(?! (?:of )?(?:str|con|dex)))?` +
    String.raw`(?: (?:of )?damage)?(?: each)?`,
  "iu",
);

export function riderFrom(text: string): string | null {
  return unwrap(tidy(tidy(text).replace(/^(?:\+|&|plus\b|and\b)/i, ""))) || null;
}

export function readHarm(text: string): Harm {
  if (NONE.test(text)) return { damage: null, rider: null };
  const [printed, dice, range, flat, plus = "0"] = DAMAGE.exec(text) ?? [];
  const formula = printed ? unlessRefused(() => parseFormula(dice ?? range ?? flat ?? "")) : null;
  if (printed && formula) {
    const damage = writeFormula({ ...formula, flat: formula.flat + Number(plus.replaceAll(" ", "")) });
    if (unlessRefused(() => parseFormula(damage))) return { damage, rider: riderFrom(text.slice(printed.length)) };
  }
  // The dice may come last, as in "by weapon (1d8)" and "bite 1d6".
  const [, words, last] =
    /^(\p{L}[\p{L}\d +]*?(?<!\bor|\+| ))[ :;]+\(?(\d+(?:d|-)\d+(?:[-+]\d+)?)\)?$/u.exec(text) ?? [];
  const damage = words && last && !/drain|heal|for$/i.test(words) ? readHarm(last).damage : null;
  return { damage, rider: riderFrom(damage && words ? words : text) };
}

/** One entry for each blow of "1d4/1d4/1d8" or "1d4 (x2), 1d8". */
export function readHarms(text: string): Harm[] {
  return splitOutside(text, /\/(?! ?(?:round|rd|turn|level|hd)\b)|(?:,| and) (?=\d+(?:d|-)\d)/gi).flatMap((entry) => {
    const [repeat = "", before, after] = /^(\d) ?[x×] ?(?=\d*d\d|\d+-\d)| ?\(?[x×] ?(\d)(?!\d)\)?/i.exec(entry) ?? [];
    const harm = readHarm(unwrap(entry.replace(repeat, "")));
    return Array.from({ length: Number(before ?? after ?? 1) }, () => harm);
  });
}
