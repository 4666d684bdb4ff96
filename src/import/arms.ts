import type { Attack, Routine } from "./monster";

const USUAL_WEAPON = "1d6";

/** A printed 0 is not damage, since every hit with a weapon does at least 1. */
export function hasDice({ damage }: Attack): boolean {
  return damage !== null && damage !== "0";
}

/** What it does as a weapon. Null for a breath, a gaze or the like, which becomes an ability. */
export function damageOf(attack: Attack): string | null {
  if (hasDice(attack)) return attack.damage;
  const words = `${attack.name} ${attack.rider ?? ""}`;
  return /(?<!breath )\bweapons?\b/i.test(words) ? USUAL_WEAPON : null;
}

/** A mob attacks with everything that it has equipped, so of several routines only one may be. */
export function routineInHand(routines: readonly Routine[]): number {
  return routines.findIndex((routine) => routine.some(damageOf));
}
