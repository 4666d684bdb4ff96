import { option } from "../ruleset/options";

export const ARMOUR_SLOTS = ["body", "shield", "other"] as const;

export interface Armour {
  readonly slot: (typeof ARMOUR_SLOTS)[number];
  readonly bonus: number;
  readonly metal: boolean;
}

export const acDisplay = option("acDisplay", "ascending", "descending", "both");
export type AcDisplay = (typeof acDisplay.choices)[number];

export const UNARMOURED = 10;

/** Only the best body armour and the best shield count, however many are worn. */
export function bestIn(worn: readonly Armour[], slot: Armour["slot"]): number {
  const bonuses = worn.filter((piece) => piece.slot === slot).map((piece) => piece.bonus);
  return bonuses.length > 0 ? Math.max(...bonuses) : 0;
}

/** d20/armour-class: always kept ascending. */
export function armourClass(worn: readonly Armour[], dexModifier: number): number {
  const others = worn.reduce((sum, piece) => sum + (piece.slot === "other" ? piece.bonus : 0), 0);
  return UNARMOURED + bestIn(worn, "body") + bestIn(worn, "shield") + others + dexModifier;
}

/** Feet a round. */
export function speedIn(worn: readonly Armour[]): number {
  const suits = worn.filter((piece) => piece.slot === "body");
  if (suits.length === 0) return 40;
  return suits.some((suit) => suit.metal) ? 20 : 30;
}

/** Turns ascending AC into descending and an attack bonus into THAC0, and back again. */
export function flip(value: number): number {
  return 19 - value;
}

export function writeAc(ascending: number, display: AcDisplay): string {
  if (display === "both") return `${flip(ascending)} [${ascending}]`;
  return String(display === "ascending" ? ascending : flip(ascending));
}
