import { employerOf } from "../../rules/core/service";
import { idOf } from "../figures";

export type Npc = Actor.OfType<"npc">;

/** A retainer in service always has an actor of its own, so no scene need be searched. */
export function retainersOf(employer: Actor.Implementation): Npc[] {
  const id = idOf(employer);
  return game.actors.contents.flatMap((actor) => (actor.is("npc") && employerOf(actor.system) === id ? actor : []));
}

/** The unlinked tokens that would all share in any change to this actor. */
export function crowdOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  return actor.isToken ? [] : actor.getDependentTokens().filter(({ actorLink }) => !actorLink);
}

export function combatantsFor(actor: Actor.Implementation): Combatant.Implementation[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.filter((one) => one.actor === actor));
}
