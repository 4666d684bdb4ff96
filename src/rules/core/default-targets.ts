import type { Power } from "../creature";

/** A potion that is given to nobody is drunk by whoever holds it. */
export function defaultTargets({ source, effect }: Power, user: string, chosen: readonly string[]): string[] {
  return chosen.length === 0 && source === "gear" && effect === "healing" ? [user] : [...chosen];
}
