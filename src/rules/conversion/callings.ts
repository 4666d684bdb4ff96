import type { ClassTable } from "../d20/classes";
import type { Skill } from "../warbands/stats";

/** What any class comes down to, and all that one chassis can tell another about it. */

export type Calling = "fighter" | "rogue" | "sage";

export const SKILLS_OF: Record<Calling, readonly Skill[]> = {
  fighter: ["melee", "ranged", "endurance"],
  rogue: ["melee", "ranged", "acrobatics", "stealth", "perception"],
  sage: ["spellcasting", "perception"],
};

export interface ClassBlocks {
  readonly d20: ClassTable | null;
  readonly classDie: { readonly fighting: string } | null;
}

/** Those who cast from the first level are sages, the hardy who never cast are fighters, and the rest are rogues. */
function callingOfTable({ levels, hitDie }: ClassTable): Calling {
  const firstCasting = levels.findIndex(({ slots }) => slots.length > 0);
  if (firstCasting === 0) return "sage";
  return firstCasting < 0 && hitDie >= 8 ? "fighter" : "rogue";
}

export function callingOf({ d20, classDie }: ClassBlocks, prefer: string): Calling | null {
  if (!classDie || (d20 && prefer === "d20")) return d20 && callingOfTable(d20);
  return classDie.fighting === "full" ? "fighter" : classDie.fighting === "half" ? "rogue" : "sage";
}
