import { d20Of, type Creature } from "../creature";

/** asu/ego-points: one a fighter level, a half a half-fighter level, and one for each point of a positive CHA modifier. */
export function egoPoints(creature: Creature): number {
  const { level, modifiers } = d20Of(creature);
  return level * (creature.profile.classDie?.egoPerLevel ?? 0) + Math.max(0, modifiers.cha);
}
