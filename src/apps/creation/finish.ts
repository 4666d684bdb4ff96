import { perform } from "../../platform/operations";
import type { KnownActor } from "../../play/figures";
import type { Fortune, Plan } from "../../rules/creation/plan";
import { refuse } from "../../rules/table/refusal";
import { build, createCharacter, portrait, type Built, type Stores } from "./build";
import type { Purpose } from "./purpose";
import type { Order } from "./replacement";
import { orderReplacement } from "./replacement-relay";

/** What becomes of the character once it is made. */
export interface Placing {
  /** The id that a new actor takes. */
  readonly id: string;
  /** The id of the user that a GM makes it for, or blank. */
  readonly player: string;
  readonly placeToken: boolean;
  readonly assign: boolean;
}

async function fill(actor: KnownActor, built: Built): Promise<void> {
  const { name, system, items } = built;
  const picture = actor.img === CONST.DEFAULT_TOKEN ? portrait(built) : {};
  await perform([
    { action: "create", documentName: "Item", parent: actor, data: items },
    { action: "update", documentName: "Actor", updates: [{ _id: actor.id, name, system, ...picture }] },
  ]);
}

async function create(built: Built, { id, player }: Placing): Promise<void> {
  const user = game.users.get(player);
  await createCharacter(built, {
    _id: id,
    ...(user && { ownership: { [player]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } }),
  });
  if (user && !user.character) await user.update({ character: id });
}

/** Writes the character, and resolves to its actor. */
export async function finish(
  purpose: Purpose,
  made: { plan: Plan; fortune: Fortune },
  placing: Placing,
  stores: Stores,
): Promise<Actor.Implementation | undefined> {
  if (purpose.kind === "replace") {
    const order: Order = { ...placing, ...made, fallen: purpose.actor.uuid };
    const objection = await orderReplacement(order);
    if (objection) refuse(objection);
  } else {
    const built = build(made.plan, made.fortune, stores);
    await (purpose.actor ? fill(purpose.actor, built) : create(built, placing));
  }
  return purpose.kind === "fill" ? purpose.actor : game.actors.get(placing.id);
}
