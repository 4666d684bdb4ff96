import type { Power } from "../creature";

/** It heals, or gives a status that nobody would save against. */
function isDraught({ source, effect, status, resistance, consumed }: Power): boolean {
  const boon = consumed && effect === "none" && status !== undefined && !resistance;
  return source === "gear" && (effect === "healing" || boon);
}

/** A potion that is given to nobody is drunk by whoever holds it. */
export function defaultTargets(power: Power, user: string, chosen: readonly string[]): string[] {
  return chosen.length === 0 && isDraught(power) ? [user] : [...chosen];
}
