import { isEqual } from "es-toolkit";
import type { Profile } from "../creature";
import { CLASS_TABLES, type ClassTableId } from "../d20/class-tables";
import { ABILITIES, type Scores } from "../d20/scores";

/** "usual" is that of the built-in class whose experience table a class has. */
export const PRIME_CHOICES = ["usual", "none", ...ABILITIES, "intAndStr", "dexOrStr"] as const;
export type PrimeChoice = (typeof PRIME_CHOICES)[number];
export type Prime = Exclude<PrimeChoice, "usual">;

/** Agrimoor's and ASU's classes borrow these tables. The halfling's is the start of the fighter's, so it comes first. */
const BUILT_IN: readonly (readonly [ClassTableId, Prime])[] = [
  ["halfling", "dexOrStr"],
  ["fighter", "str"],
  ["cleric", "wis"],
  ["thief", "dex"],
  ["magicUser", "int"],
  ["dwarf", "str"],
  ["elf", "intAndStr"],
];

/** `xp` is the experience that each of the class's levels needs. */
export function primeOf(choice: PrimeChoice, xp: readonly number[]): Prime {
  if (choice !== "usual") return choice;
  const borrows = (id: ClassTableId): boolean =>
    isEqual(
      xp,
      CLASS_TABLES[id].levels.slice(0, xp.length).map((level) => level.xp),
    );
  return (xp.length > 1 ? BUILT_IN.find(([id]) => borrows(id))?.[1] : undefined) ?? "none";
}

/** From this score on, the percentage. */
const BANDS = [
  [6, -10],
  [9, 0],
  [13, 5],
  [16, 10],
] as const;

export function primePercent(prime: Prime, scores: Scores): number {
  const { str, int, dex } = scores;
  if (prime === "none") return 0;
  if (prime === "intAndStr") return str < 13 || int < 13 ? 0 : int < 16 ? 5 : 10;
  if (prime === "dexOrStr") return 5 * [dex, str].filter((score) => score >= 13).length;
  return BANDS.findLast(([from]) => from <= scores[prime])?.[1] ?? -20;
}

export function primeBonus({ prime = "none", d20 }: Profile): { prime: Prime; percent: number } {
  return { prime, percent: d20 ? primePercent(prime, d20.scores) : 0 };
}
