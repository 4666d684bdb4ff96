import { clamp, minBy, range } from "es-toolkit";
import { writeFormula } from "../table/formula";

// How figures on the d20 and class-die scale compare with percentile ones.

/** Hit points, and the damage and healing of spells. */
export const HIT_POINT = 10;
/** One face of a d20, in points of a d100. */
export const FACE = 5;
/** A point of weapon damage, which counts for less because the margin is added to it. */
export const WEAPON_POINT = 3;
/** The DR of a point of AC: leather is 5 and chain 10. */
export const ARMOUR_POINT = 2.5;
export const SHIELD_POINT = 5;

/** For scores of 3 to 18. Each has the modifier, under core/mixing, that its score has. */
const ATTRIBUTES = [5, 15, 20, 25, 30, 35, 45, 50, 55, 60, 65, 70, 75, 80, 90, 95];

export function attributeFor(score: number): number {
  return ATTRIBUTES[Math.max(0, score - 3)] ?? 95 + FACE * (score - 18);
}

/** Rounds towards the average, as the modifier does. */
export function scoreFor(attribute: number): number {
  const scores = range(3, 31);
  const score =
    attribute < 50
      ? scores.find((one) => attributeFor(one) >= attribute)
      : scores.findLast((one) => attributeFor(one) <= attribute);
  return score ?? 10;
}

export function trainingFor(level: number): number {
  return 20 + 10 * Math.min(level, 20);
}

export function levelFor(training: number): number {
  return clamp(Math.round((training - 20) / 10), 0, 20);
}

/** A sword's 1d8 is 15, and a short bow's 1d6 is 12. */
export function flatDamageFor(mean: number): number {
  return Math.max(1, Math.round(WEAPON_POINT * (mean + 0.5)));
}

export function meanDamageFor(flat: number): number {
  return flat / WEAPON_POINT - 0.5;
}

/** The plainest dice with about this average. */
export function diceFor(mean: number): string {
  const single = minBy([2, 3, 4, 6, 8, 10, 12], (sides) => Math.abs((sides + 1) / 2 - mean)) ?? 6;
  const dice = mean < 6.75 ? { count: 1, sides: single } : { count: clamp(Math.round(mean / 3.5), 2, 999), sides: 6 };
  return writeFormula({ dice: [dice], flat: 0 });
}

/** The same share of a new maximum. Blank is unhurt, and nobody falls or is made whole by the rounding. */
export function hpInProportion({ value, max }: { value: number; max: number }, newMax: number): number | null {
  if (value >= max) return null;
  return value <= 0 ? 0 : clamp(Math.round((value / max) * newMax), 1, Math.max(1, newMax - 1));
}
