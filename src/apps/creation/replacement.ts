import * as v from "valibot";
import { figureOf, owns } from "../../play/figures";
import { requestId } from "../../play/request";
import { fortuneSchema, planSchema } from "../../rules/creation/plan";
import { refuse } from "../../rules/table/refusal";
import { build, createCharacter, openStores } from "./build";
import { successorOf } from "./purpose";

const orderSchema = v.object({
  /** Also the new actor's id, which is how a repeat is recognised. */
  id: requestId,
  fallen: v.string(),
  plan: planSchema,
  fortune: fortuneSchema,
  placeToken: v.boolean(),
  assign: v.boolean(),
});

export type Order = v.InferOutput<typeof orderSchema>;

async function placeAt(
  fallen: TokenDocument.Implementation,
  actor: Actor.Implementation,
): Promise<TokenDocument.Implementation | undefined> {
  const { x, y, elevation } = fallen._source;
  const token = await actor.getTokenDocument({ x, y, elevation }, { parent: fallen.parent });
  const placed = (await fallen.parent?.createEmbeddedDocuments("Token", [token.toObject()])) ?? [];
  return placed[0];
}

/** The newcomer joins each fight that the dead one is in, on the same side. */
async function joinFights(
  fallen: Actor.Implementation,
  actor: Actor.Implementation,
  token: TokenDocument.Implementation | undefined,
): Promise<void> {
  for (const combat of game.combats) {
    const dead = combat.combatants.find((one) => one.actor === fallen);
    // On a map, someone with no token has not arrived yet.
    if (!dead || (dead.token && !token)) continue;
    const place = dead.token ? { tokenId: token?.id, sceneId: token?.parent?.id } : {};
    const system = { side: dead.system.side };
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, ...place, system }]);
  }
}

/** Makes a character for the owners of a dead one, which is left as it is. It runs on a GM's client. */
export async function replaceFallen(input: unknown, sender: User.Implementation): Promise<void> {
  if (!v.is(orderSchema, input)) refuse({ say: "badRequest" });
  if (game.actors.has(input.id)) return;
  const { id: who, actor: fallen, token } = figureOf(input.fallen) ?? refuse({ say: "creatureGone" });
  if (!owns(sender, who)) refuse({ say: "notYours", who });
  if (!fallen.is("character") || !fallen.statuses.has("dead")) refuse({ say: "creation.notDead", who });
  const successor = successorOf(fallen);
  if (successor) refuse({ say: "creation.replaced", who, values: { name: successor.name } });

  const actor = await createCharacter(build(input.plan, input.fortune, await openStores()), {
    _id: input.id,
    ownership: { ...fallen.ownership },
    folder: foundry.utils.getProperty(fallen._source, "folder"),
    flags: { affray: { replaces: fallen.id } },
  });
  await joinFights(fallen, actor, input.placeToken && token ? await placeAt(token, actor) : undefined);
  const players = game.users.filter(
    (user) => user.character === fallen || (user === sender && !user.isGM && !user.character),
  );
  if (input.assign) for (const player of players) await player.update({ character: actor.id });
}
