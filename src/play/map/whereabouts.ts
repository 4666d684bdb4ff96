import { combatFor } from "../draft";
import { figureOf, figureOfCombatant, isStanding, seenIn, type Figure } from "../figures";
import { sideOfCombatant } from "../turn-order";
import { feetMoved, spanBetween } from "./measure";
import { tokenInPlay } from "./surroundings";

/** The standing members of other sides that this user may know of. */
function foesOf(ref: string): Figure[] {
  const combatants = combatFor({ creatures: [ref] })?.combatants.contents ?? [];
  const id = figureOf(ref)?.id;
  const self = combatants.find((one) => figureOfCombatant(one)?.id === id);
  if (!self) return [];
  const foes = combatants.filter((one) => !one.defeated && sideOfCombatant(one) !== sideOfCombatant(self));
  return seenIn(foes).filter(isStanding);
}

/** What the map says of a creature: the feet it has moved this turn, and the foes in melee with it. */
export function whereaboutsOnMap(ref: string): { moved: number; engaged: string[] } {
  const token = tokenInPlay(ref);
  if (!token) return { moved: 0, engaged: [] };
  const engaged = foesOf(ref).flatMap((foe) =>
    foe.token && spanBetween(token, foe.token)?.inMelee ? foe.token.uuid : [],
  );
  return { moved: feetMoved(token), engaged };
}
