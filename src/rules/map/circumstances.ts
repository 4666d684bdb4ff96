import { suffers } from "../core/condition";
import type { Creature, Profile } from "../creature";
import type { Circumstance, Rules } from "../ruleset/parts";
import type { World } from "../world";

/** What a creature may be standing in. Each is a circumstance, a status and a kind of terrain. */
export const TERRAINS = ["inWater", "underwater", "unstable", "dimLight", "rugged", "cover"] as const;
export type Terrain = (typeof TERRAINS)[number];

/** The circumstances that these rules take notice of. */
export function circumstancesIn({ parts }: Rules): Circumstance[] {
  return parts.flatMap((part) => part.circumstances ?? []);
}

/** Those worth offering to one attacker. */
export function circumstancesFor(rules: Rules, attacker: Profile): Circumstance[] {
  return circumstancesIn(rules).filter((one) => one.suits?.(attacker) ?? true);
}

/** Listed among the circumstances, this overrules what the rules would otherwise see for themselves. */
function switchedOff(id: string): string {
  return `not:${id}`;
}

/** Whether a circumstance has been declared, or is `evident` and has not been switched off. */
export function holds(circumstances: readonly string[], id: string, evident: boolean): boolean {
  return circumstances.includes(id) || (evident && !circumstances.includes(switchedOff(id)));
}

export function isIn(world: World, creature: Creature, circumstances: readonly string[], terrain: Terrain): boolean {
  return holds(circumstances, terrain, suffers(world, creature, terrain));
}

/** Lays a person's switches over what was detected. */
export function withSwitches(detected: readonly string[], switches: Readonly<Record<string, boolean>>): string[] {
  const switched = Object.entries(switches).map(([id, on]) => (on ? id : switchedOff(id)));
  return [...detected.filter((id) => !(id in switches)), ...switched];
}
