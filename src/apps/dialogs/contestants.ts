import { uniqBy } from "es-toolkit";
import { lifeOf } from "../../data/statuses";
import { figureOf, figureOfCombatant, type Figure } from "../../play/figures";

/** Those standing whom the user can see: in this fight, or with no fight, on the map and in the sidebar. */
export function contestants(combat: Combat.Implementation | null): Figure[] {
  const figures = combat
    ? combat.combatants.map(figureOfCombatant)
    : [...(canvas.scene?.tokens ?? []), ...game.actors.filter(({ visible }) => visible)].map(({ uuid }) =>
        figureOf(uuid),
      );
  const seen = figures
    .filter((figure) => figure !== null)
    .filter(({ actor, hidden }) => actor.system.profile && lifeOf(actor) === "up" && (!hidden || actor.isOwner));
  return uniqBy(seen, ({ id }) => id).sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
}
