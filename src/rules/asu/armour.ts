import { clamp, maxBy, sumBy } from "es-toolkit";
import { UNARMOURED, type Armour } from "../d20/armour-class";
import { modify, sumOf, type Modifier } from "../table/note";

/** asu/attack: an AC over this is meant to be rare. */
export const USUAL_BEST_AC = 16;

export interface Piece extends Armour {
  readonly name: string;
  readonly heavy: boolean;
}

/** How an AC came about. */
export interface ArmourCount {
  readonly ac: number;
  readonly cap: number | null;
  /** Everything that adds to the base, before the cap. */
  readonly sources: readonly Modifier[];
  readonly lostToCap: number;
  /** The points that heavy armour offers, and those of them that count, each of which is −1 to saves. */
  readonly heavyWorn: number;
  readonly heavyGained: number;
}

/** Any number of small pieces count, but only the best body armour and the best shield. */
function counted(worn: readonly Piece[]): Piece[] {
  const best = (slot: Piece["slot"]): Piece | undefined =>
    maxBy(
      worn.filter((piece) => piece.slot === slot),
      ({ bonus }) => bonus,
    );
  return worn.filter((piece) => piece.slot === "other" || piece === best(piece.slot));
}

/** asu/armour-cap and asu/heavy-armour. Heavy armour is counted last, so it costs only for the room left under the cap. */
export function countArmour(worn: readonly Piece[], others: readonly Modifier[], cap: number | null): ArmourCount {
  const pieces = counted(worn);
  const sources = [...others];
  for (const { name, bonus } of pieces) modify(sources, name, bonus);
  const uncapped = UNARMOURED + sumOf(sources);
  const ac = Math.min(uncapped, cap ?? uncapped);
  const heavyWorn = sumBy(pieces, ({ heavy, bonus }) => (heavy ? Math.max(0, bonus) : 0));
  const lostToCap = uncapped - ac;
  return { ac, cap, sources, lostToCap, heavyWorn, heavyGained: clamp(heavyWorn - lostToCap, 0, heavyWorn) };
}
