import { lifeOf } from "../data/statuses";
import type { Creature } from "../rules/creature";
import { fateOf, type Veteran } from "../rules/spoils/losses";
import { figureOfCombatant } from "./figures";
import { sideOfCombatant } from "./turn-order";

/** A veteran, with the id of its combatant. */
export type Listed = Veteran & { readonly id: string };

/**
 * How a combatant stands: by its documents, or by a draft that is about to be stored. One whose token has gone says
 * nothing, since its actor is no longer the one that fought.
 */
export function veteranOf(combatant: Combatant.Implementation, drafted?: Creature): Listed[] {
  const figure = figureOfCombatant(combatant);
  if (!figure?.actor.system.profile || (combatant.tokenId && !figure.token)) return [];
  const { actor, token, name, hidden } = figure;
  const { role } = figure.actor.system.profile;
  const { life, hp } = drafted?.vitals ?? { life: lifeOf(actor), hp: actor.system.hp.value };
  const statuses = drafted
    ? new Set(Object.keys(drafted.statuses).filter((id) => drafted.statuses[id]))
    : actor.statuses;
  const fate = fateOf({ role, life, hp, statuses, defeated: combatant.defeated });
  const side = drafted?.member?.state.side ?? sideOfCombatant(combatant);
  const award = actor.is("npc") ? actor.system.award : 0;
  return [{ id: combatant.id ?? "", ref: (token ?? actor).uuid, name, side, role, hidden, award, fate }];
}

/** These, and those whom the fight remembers and no longer has. */
export function withRemembered(combat: Combat.Implementation, present: readonly Listed[]): Listed[] {
  const { casualties, beaten } = combat.system._source;
  const known = new Set(present.flatMap(({ id, ref }) => [id, ref]));
  const gone = [...casualties, ...beaten].filter(({ id, ref }) => !known.has(id) && !known.has(ref));
  return [...present, ...gone];
}
