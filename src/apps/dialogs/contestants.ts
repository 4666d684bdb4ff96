import { uniqBy } from "es-toolkit";
import { figureOf, isSeen, isStanding, seenIn, type Figure } from "../../play/figures";

/** Those standing whom the user can see: in this fight, or with no fight, on the map and in the sidebar. */
export function contestants(combat: Combat.Implementation | null): Figure[] {
  const seen = combat
    ? seenIn(combat.combatants.contents)
    : [...(canvas.scene?.tokens ?? []), ...game.actors.filter(({ visible }) => visible)]
        .flatMap(({ uuid }) => figureOf(uuid) ?? [])
        .filter(isSeen);
  return uniqBy(seen.filter(isStanding), ({ id }) => id).sort((a, b) =>
    a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }),
  );
}
