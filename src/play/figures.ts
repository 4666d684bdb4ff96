import { lifeOf } from "../data/statuses";
import type { Role } from "../rules/creature";

export type KnownActor = Actor.OfType<"character" | "npc">;

/** An actor as the table sees it: through its token, where it has one. */
export interface Figure {
  /** The rules' id for the creature: an unlinked token's UUID, or else the actor's. */
  readonly id: string;
  readonly actor: KnownActor;
  readonly token: TokenDocument.Implementation | null;
  readonly name: string;
  readonly hidden: boolean;
}

export function idOf(actor: Actor.Implementation): string {
  return actor.token?.uuid ?? actor.uuid;
}

/** A linked actor's token: the one in a fight, else one on the scene in play, else any. */
function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | null {
  if (actor.token) return actor.token;
  const tokens = actor.getDependentTokens({ linked: true });
  const fighting = tokens.find((token) => combatantsOf(token).length > 0);
  return fighting ?? tokens.find((token) => token.parent?.active) ?? tokens[0] ?? null;
}

/** `token.combatant` looks only in the combat that this client happens to be viewing. */
function combatantsOf(token: TokenDocument.Implementation): Combatant.Implementation[] {
  return game.combats.contents.flatMap((combat) => combat.combatants.filter((one) => one.token === token));
}

function roleOf(actor: KnownActor): Role {
  return actor.is("npc") ? actor.system.role : "character";
}

/** How to name an actor in a command. */
export function refOf(actor: Actor.Implementation): string {
  return (actor.token ?? actor.getActiveTokens(true, true)[0] ?? actor).uuid;
}

export function figureOfCombatant(combatant: Combatant.Implementation): Figure | null {
  const { actor, token } = combatant;
  if (!actor?.is("character", "npc")) return null;
  // Not `combatant.name`, which falls back to the actor's true name.
  const name = combatant._source.name || token?.name || actor.prototypeToken.name;
  return { id: idOf(actor), actor, token: token ?? null, name, hidden: combatant.hidden || Boolean(token?.hidden) };
}

/** Finds a token or an actor of this world by its UUID. */
export function figureOf(ref: string): Figure | null {
  const found: unknown = /^(Scene|Actor)\./.test(ref)
    ? foundry.utils.fromUuidSync(ref as never, { strict: false })
    : null;
  const named = found instanceof TokenDocument.implementation ? found : null;
  const actor = named?.actor ?? (found instanceof Actor.implementation ? found : null);
  if (!actor?.is("character", "npc")) return null;
  const token = named ?? tokenOf(actor);
  const [combatant] = token ? combatantsOf(token) : [];
  if (combatant) return figureOfCombatant(combatant);
  const inPlay = named !== null || actor.isToken || Boolean(token?.parent?.active);
  const name = roleOf(actor) === "character" && !inPlay ? actor.name : (token?.name ?? actor.prototypeToken.name);
  return { id: idOf(actor), actor, token, name, hidden: inPlay && Boolean(token?.hidden) };
}

/** Whether this user may know that it is there. */
export function isSeen({ hidden, actor }: Figure): boolean {
  return !hidden || actor.isOwner;
}

/** Up, and with stats that the rules can read. */
export function isStanding({ actor }: Figure): boolean {
  return actor.system.profile !== null && lifeOf(actor) === "up";
}

/** Those in a fight whom this user can see. */
export function seenIn(combatants: readonly Combatant.Implementation[]): Figure[] {
  return combatants.flatMap((combatant) => figureOfCombatant(combatant) ?? []).filter(isSeen);
}

export function owns(user: User.Implementation, id: string): boolean {
  return user.isGM || (figureOf(id)?.actor.testUserPermission(user, "OWNER") ?? false);
}
