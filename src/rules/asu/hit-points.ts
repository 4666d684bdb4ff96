import type { Advancement, Gain } from "../creation/level-up";
import type { Dice } from "../table/formula";
import { TOP_LEVEL } from "./classes";
import type { ClassDieStats } from "./stats";

const LEAST_AT_FIRST = 2;

/** Each point of CON modifier adds a die, and its sign says which one is kept. */
export function hitPointDice(sides: number, conModifier: number): Dice {
  if (conModifier === 0) return { count: 1, sides };
  return { count: 1 + Math.abs(conModifier), sides, keep: conModifier > 0 ? "highest" : "lowest" };
}

/** asu/hit-points */
export function dieGain(sides: number, level: number, conModifier: number): Gain {
  const dice = hitPointDice(sides, conModifier);
  const least = level === 1 ? LEAST_AT_FIRST : 1;
  return { rule: "asu/hit-points", dice, modifiers: [], least, raised: "growth.rolledOne" };
}

export function dieAdvancement({ die, nextXp }: ClassDieStats, conModifier: number): Advancement | null {
  if (die === null) return null;
  const gain = (level: number): Gain => dieGain(die, level, conModifier);
  return { rule: "asu/class-die", top: TOP_LEVEL, nextXp, gain, changes: () => [] };
}
