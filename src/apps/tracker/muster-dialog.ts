import { byName } from "../../play/turn-order";
import { t, warn } from "../../play/words";
import { ask } from "../dialogs/ask";
import { TICKS, type Tick } from "../dialogs/in-melee";
import type { Npc } from "../paste/actors";
import { copiesOf, originalOf } from "./copies";

const MOST_COPIES = 200;

/** Whether the actor is a pattern for any number of creatures, rather than one creature. */
function isPattern(actor: Actor.Implementation): actor is Npc {
  return actor.is("npc") && !actor.prototypeToken.actorLink && !actor.system.unique && actor.system.role !== "retainer";
}

function tick({ id, name }: { id: string | null; name: string }, checked: boolean): Tick {
  return { value: id ?? "", label: name, checked };
}

/** Asks which tokens and actors join the fight, which is created if there is none. */
export async function askWhoJoins(
  combat: Combat.Stored | null,
  onMap: readonly TokenDocument.Implementation[],
): Promise<void> {
  const fighting = combat?.combatants.contents ?? [];
  const tokens = onMap.filter((token) => !fighting.some((one) => one.token === token));
  const present = new Set([...fighting, ...onMap].map(({ actorId }) => actorId));
  const actors = game.actors
    .filter((actor) => actor.is("character", "npc") && !actor.statuses.has("dead") && !originalOf(actor))
    .sort((a, b) => byName(a.name, b.name));
  const monsters = actors.flatMap((actor): Npc[] => (isPattern(actor) ? [actor] : []));
  const people = actors.filter((actor) => !present.has(actor.id) && !isPattern(actor));
  if (tokens.length + monsters.length + people.length === 0) {
    warn({ say: "nobodyToAdd" });
    return;
  }

  const answer = await ask({
    title: t(fighting.length > 0 ? "Tracker.reinforce" : "Tracker.choose"),
    confirm: t("Tracker.Muster.add"),
    template: "systems/affray/templates/tracker/muster.hbs",
    partials: [TICKS],
    context: {
      tokens: tokens.map((token) => tick(token, Boolean(token.object?.controlled))),
      people: people.map((actor) => tick(actor, fighting.length === 0 && actor.hasPlayerOwner)),
      monsters: monsters.map(({ id, name }) => ({ id, name })),
      most: MOST_COPIES,
      folder: t("Tracker.Muster.folder"),
    },
  });
  if (!answer) return;

  const ticked = ({ id }: { id: string | null }): boolean => answer.getAll("joins").includes(id ?? "");
  const bands = monsters.map((actor) => ({ actor, count: Number(answer.get(`count ${actor.id}`)) }));
  const copies = await copiesOf(bands.filter(({ count }) => count > 0));
  const combatants = [
    ...tokens
      .filter(ticked)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden })),
    ...[...people.filter(ticked), ...copies].map(({ id }) => ({ actorId: id })),
  ];
  if (combatants.length === 0) return;
  if (combat) await combat.createEmbeddedDocuments("Combatant", combatants);
  else await Combat.implementation.create({ active: true, combatants });
}
