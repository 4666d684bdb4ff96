import type { Creature } from "../creature";
import type { World } from "../world";

/** The fields of a chassis's block that rules may change. Like other affairs, they have the shape that they are stored in. */
export interface Growth {
  level: number;
  xp: number;
  /** Null until hit points have been rolled or written in. */
  hp: { max: number | null };
}

/** Its level and experience, to read or to change in place. The percentile chassis has neither. */
export function growthOf({ rules }: World, creature: Creature): Growth | null {
  return creature.affairs[rules.chassis.id] ?? null;
}

/** The level that the next roll is for: the present one, while it has no hit points of its own. */
export function levelToRoll({ level, hp }: Pick<Growth, "level" | "hp">): number {
  return hp.max === null && level > 0 ? level : level + 1;
}
