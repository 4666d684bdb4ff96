import type { ChassisId } from "../chassis";
import type { Affairs, Creature, Profile } from "../creature";
import type { ClassTable } from "../d20/classes";
import type { World } from "../world";

/** The fields of a chassis's block that rules may change. Like other affairs, they have the shape that they are stored in. */
export interface Growth {
  level: number;
  xp: number;
  /** Null until hit points have been rolled or written in. */
  hp: { max: number | null };
}

export type GrowingAffairs = Affairs & Partial<Record<ChassisId, Growth>>;

/** On the d20 chassis, with the table that says what its other levels bring. */
export type TrainedProfile = Profile & { readonly classTable?: ClassTable | null };

/** Its level and experience, to read or to change in place. The percentile chassis has neither. */
export function growthOf({ rules }: World, creature: Creature): Growth | null {
  const affairs: GrowingAffairs = creature.affairs;
  return affairs[rules.chassis.id] ?? null;
}

/** The level that the next roll is for: the present one, while it has no hit points of its own. */
export function levelToRoll({ level, hp }: Pick<Growth, "level" | "hp">): number {
  return hp.max === null && level > 0 ? level : level + 1;
}
