import { refuse } from "./refusal";

export interface Dice {
  readonly count: number;
  readonly sides: number;
  /** Count only one of the dice, in place of their sum. */
  readonly keep?: "highest" | "lowest" | undefined;
}

export interface Formula {
  readonly dice: readonly Dice[];
  readonly flat: number;
}

/** Foundry's own limit for one term. */
export const MOST_DICE = 999;
const MOST_SIDES = 1000;
const MOST_FLAT = 100_000;
const LONGEST_FORMULA = 100;
const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100, 3, 2];

export const D6: Dice = { count: 1, sides: 6 };
export const TWO_D6: Dice = { count: 2, sides: 6 };
export const D20: Dice = { count: 1, sides: 20 };

/** Irons out what PDFs and word processors do to figures: wide digits, fraction glyphs, typeset dashes, spacing. */
export function plainFigures(text: string): string {
  // A footnote mark must not be flattened into one more digit.
  return text
    .replace(/[⁰¹²³⁴-⁹]/g, "^")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .replaceAll("⁄", "/")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .replace(/(?<!\d) | (?!\d)/g, "");
}

/** Old modules print damage as a range: 1-6 is 1d6, 2-8 is 2d4 and 2-7 is 1d6+1. */
function fromRange(low: number, high: number): Formula | null {
  if (low > 0 && COMMON_DICE.includes(high / low)) return { dice: [{ count: low, sides: high / low }], flat: 0 };
  for (let count = 1; count <= 4; count++) {
    const sides = (high - low) / count + 1;
    if (COMMON_DICE.includes(sides)) return { dice: [{ count, sides }], flat: low - count };
  }
  return null;
}

function fromTerms(plain: string): Formula | null {
  const dice: Dice[] = [];
  let flat = 0;
  for (const term of plain.split(/(?=[+-])/)) {
    const match = /^\+?(\d*)d(\d+|%)$/.exec(term);
    if (match) dice.push({ count: Number(match[1] || 1), sides: match[2] === "%" ? 100 : Number(match[2]) });
    else if (/^[+-]?\d+$/.test(term)) flat += Number(term);
    else return null;
  }
  return { dice, flat };
}

/** Reads a sum of dice and numbers, such as `2d6+1`, or a range, such as `2-12`. */
export function parseFormula(text: string): Formula {
  const values = { formula: text.slice(0, LONGEST_FORMULA), dice: MOST_DICE, sides: MOST_SIDES, flat: MOST_FLAT };
  if (text.length > LONGEST_FORMULA) refuse({ say: "formulaTooBig", values });
  const plain = plainFigures(text);
  const range = /^(\d+)-(\d+)$/.exec(plain);
  const formula = range ? fromRange(Number(range[1]), Number(range[2])) : fromTerms(plain);
  if (!formula || formula.dice.some(({ count, sides }) => count < 1 || sides < 1)) {
    refuse({ say: "formulaUnreadable", values });
  }
  const tooMany = formula.dice.some(({ count, sides }) => count > MOST_DICE || sides > MOST_SIDES);
  if (tooMany || Math.abs(formula.flat) > MOST_FLAT) refuse({ say: "formulaTooBig", values });
  return formula;
}

export function writeDice({ count, sides, keep }: Dice): string {
  return `${count}d${sides}${keep ? (keep === "highest" ? "kh" : "kl") : ""}`;
}

export function writeFormula({ dice, flat }: Formula): string {
  if (dice.length === 0) return String(flat);
  return dice.map(writeDice).join("+") + (flat > 0 ? `+${flat}` : flat < 0 ? String(flat) : "");
}

export function meanOf({ dice, flat }: Formula): number {
  return dice.reduce((sum, { count, sides }) => sum + (count * (sides + 1)) / 2, flat);
}

/** Adds one more face to what the dice show so far (0 before the first). */
export function countFace(dice: Dice, soFar: number, face: number): number {
  if (!dice.keep || soFar === 0) return soFar + face;
  return dice.keep === "highest" ? Math.max(soFar, face) : Math.min(soFar, face);
}
