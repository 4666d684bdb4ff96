import { fightWith } from "../../data/actor/in-force";
import { look } from "../../play/draft";
import { idOf, type KnownActor } from "../../play/figures";
import { creatureOf } from "../../play/snapshot";
import type { Creature } from "../../rules/creature";
import type { World } from "../../rules/world";

/** A sheet's actor as the rules see it. One in a compendium is not in the world, so its creature is made here. */
export function lookAtOwn(actor: KnownActor): { world: World; creature: Creature } {
  const world = look(fightWith(actor) ?? null);
  const figure = { id: idOf(actor), actor, token: null, name: actor.name, hidden: false };
  return { world, creature: creatureOf(figure, world.rules.chassis.id, world.ledger) };
}
