import type { Role, Weapon } from "../creature";

interface Arm {
  readonly use: Weapon["use"];
  readonly equipped: boolean;
}

/** What a creature attacks with at close quarters, and from further off. Either may be empty. */
export interface Routine<Kind> {
  readonly melee: readonly Kind[];
  readonly missile: readonly Kind[];
}

/** A monster uses all its equipped melee weapons together, as in claw, claw, bite. Anyone else wields one. */
export function usualRoutine<Kind extends Arm>(arms: readonly Kind[], role: Role): Routine<Kind> {
  const best = (...uses: Weapon["use"][]): Kind[] => {
    const suited = uses.flatMap((use) => arms.filter((arm) => arm.use === use));
    return [...suited.filter(({ equipped }) => equipped), ...suited].slice(0, 1);
  };
  const together = role === "monster" ? arms.filter(({ use, equipped }) => use === "melee" && equipped) : [];
  return { melee: together.length > 0 ? together : best("melee", "thrown"), missile: best("missile", "thrown") };
}

export function routineOf<Kind extends Arm>(arm: Kind): Routine<Kind> {
  return { melee: arm.use === "missile" ? [] : [arm], missile: arm.use === "melee" ? [] : [arm] };
}
