import { CLASS_TABLES } from "../d20/class-tables";
import type { ClassTable } from "../d20/classes";

export const TOP_LEVEL = 10;

export const FIGHTING = ["none", "half", "full"] as const;

export interface DieClass {
  readonly die: number;
  readonly armourCap: number;
  /** How much of a fighter it is, which is what an ego weapon respects. */
  readonly fighting: (typeof FIGHTING)[number];
  /** The experience that each level needs, from level 1. */
  readonly xp: readonly number[];
}

function borrowedXp({ levels }: ClassTable): number[] {
  return levels.slice(0, TOP_LEVEL).map(({ xp }) => xp);
}

/** asu/class-die */
export const DIE_CLASSES = {
  sage: { die: 6, armourCap: 12, fighting: "none", xp: borrowedXp(CLASS_TABLES.magicUser) },
  rogue: { die: 8, armourCap: 14, fighting: "half", xp: borrowedXp(CLASS_TABLES.thief) },
  fighter: { die: 10, armourCap: 16, fighting: "full", xp: borrowedXp(CLASS_TABLES.fighter) },
} as const satisfies Record<string, DieClass>;

export type DieClassId = keyof typeof DIE_CLASSES;
