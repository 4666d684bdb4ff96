import { uniqBy } from "es-toolkit";
import { figureOf, seenIn } from "../../play/figures";
import { t } from "../../play/words";
import { ask, DIALOGS } from "./ask";

/** For a table with no map: anyone in the fight whom the user can see, or any actor of their own. */
export async function pickCreature(): Promise<string | null> {
  const fighting = seenIn(game.combat?.turns ?? []);
  const owned = game.actors.filter((actor) => actor.isOwner).flatMap((actor) => figureOf(actor.uuid) ?? []);
  const seen = uniqBy([...fighting, ...owned], ({ id }) => id);
  const answer = await ask({
    title: t("Card.pickTitle"),
    confirm: t("Card.apply"),
    template: `${DIALOGS}/pick-creature.hbs`,
    context: { creatures: seen.map(({ id, name }) => ({ id, name })) },
  });
  return answer?.get("who")?.toString() ?? null;
}
