import { GRID_DIAGONALS } from "../../../common/constants";

/** What every second diagonal has added, after this many. */
function surcharge(diagonals: number): number {
  return Math.floor(diagonals / 2) + Math.max((diagonals % 2) - 1, 0);
}

/**
 * The length of a move in grid spaces.
 * @param legs How far it goes along each axis, longest first.
 * @param taken The diagonals earlier in the path, on which the alternating rules depend.
 */
export function lengthUnder(rule: number, [long = 0, middle = 0, short = 0]: number[], taken: number): number {
  const alternating = (start: number): number => long + surcharge(start + middle + short / 2) - surcharge(start);
  switch (rule) {
    case GRID_DIAGONALS.EQUIDISTANT:
      return long;
    case GRID_DIAGONALS.EXACT:
      return long + (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * short;
    case GRID_DIAGONALS.APPROXIMATE:
      return long + middle / 2 + short / 4;
    case GRID_DIAGONALS.ALTERNATING_1:
      return alternating(taken);
    case GRID_DIAGONALS.ALTERNATING_2:
      return alternating(taken + 1);
    default:
      return long + middle + short;
  }
}
