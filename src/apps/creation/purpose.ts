import { isEqual } from "es-toolkit";
import { chassisOf } from "../../data/actor/in-force";
import { blankBlock, blockOf } from "../../data/chassis/blocks";
import type { KnownActor } from "../../play/figures";

/** Where a new character goes: into an actor of its own, into a blank one, or in the place of a dead one. */
export type Purpose =
  { readonly kind: "new"; readonly actor?: never } | { readonly kind: "fill" | "replace"; readonly actor: KnownActor };

/** Nothing has been entered that filling it in would overwrite. */
export function isBlank(actor: KnownActor): boolean {
  if (!actor.is("character") || actor.items.size > 0 || actor.system.formerly || actor.system.gold > 0) return false;
  const chassis = chassisOf(null);
  return isEqual(blockOf(actor.system as never, chassis), blankBlock(actor.system as never, chassis));
}

export function successorOf(fallen: KnownActor): Actor.Implementation | undefined {
  return game.actors.find((actor) => foundry.utils.getProperty(actor, "flags.affray.replaces") === fallen.id);
}

/** What this user could make of an actor, if anything. */
export function purposeFor(actor: Actor.Implementation): Purpose | null {
  if (!actor.is("character") || !actor.isOwner || actor.isToken) return null;
  if (actor.statuses.has("dead")) return successorOf(actor) ? null : { kind: "replace", actor };
  return isBlank(actor) ? { kind: "fill", actor } : null;
}
