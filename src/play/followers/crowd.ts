import { differenceBy, isEqual, omit } from "es-toolkit";
import type { ServiceRecord } from "../../data/actor/service";
import { perform, type Operation } from "../../platform/operations";
import { refuse } from "../../rules/table/refusal";
import { lastWriter } from "../card-record";
import { combatantsFor, type Npc } from "./retinue";

/** A creature's id changes with its actor, and undo finds it by the id on the card. */
async function readdressCards(from: string, to: string): Promise<void> {
  const updates = game.messages.contents.flatMap((message) => {
    if (!message.is("card") || !lastWriter(message)?.isGM) return [];
    const { changes } = message.system;
    if (!changes.some(({ id }) => id === from)) return [];
    return { _id: message.id, system: { changes: changes.map((one) => (one.id === from ? { ...one, id: to } : one)) } };
  });
  if (updates.length > 0) await perform([{ action: "update", documentName: "ChatMessage", updates }]);
}

async function repoint(token: TokenDocument.Implementation, actorId: string, actorLink: boolean): Promise<void> {
  await token.update({ actorId, actorLink });
  for (const combatant of token.actor ? combatantsFor(token.actor) : []) await combatant.update({ actorId });
}

/** Gives an unlinked token an actor of its own, under the name that the players know it by. */
export async function leaveCrowd(
  actor: Npc,
  token: TokenDocument.Implementation,
  service: ServiceRecord,
): Promise<Npc> {
  const source = actor.toObject();
  const { name, width, height, texture } = token.toObject();
  const data = {
    ...omit(source, ["_id", "_stats"]),
    name: name || source.name,
    system: { ...source.system, service: { ...service, crowd: { token: token.uuid, actor: token.actorId } } },
    prototypeToken: { ...source.prototypeToken, name, width, height, texture, actorLink: true, appendNumber: false },
  };
  const own: Actor.Implementation | undefined = await Actor.implementation.create(data as Actor.CreateData);
  if (!own?.id || !own.is("npc")) refuse({ say: "writeCancelled" });
  // Its open sheet would go on editing the token's old actor.
  await Promise.all(Object.values(actor.apps).map((app) => app.close()));
  await repoint(token, own.id, true);
  await readdressCards(token.uuid, own.uuid);
  return own;
}

type Belonging = { _id: string | null };

function matching(parent: Npc, documentName: "Item" | "ActiveEffect", had: Belonging[], has: Belonging[]): Operation[] {
  const plain = (one: Belonging): object => ({ ...one, _stats: null });
  const same = has.filter((one) => had.some((old) => isEqual(plain(old), plain(one))));
  const ids = differenceBy(had, same, ({ _id }) => _id).flatMap(({ _id }) => _id ?? []);
  const data = differenceBy(has, same, ({ _id }) => _id);
  return [
    ...(ids.length > 0 ? [{ action: "delete", documentName, parent, ids } as const] : []),
    ...(data.length > 0 ? [{ action: "create", documentName, parent, data, keepId: true } as const] : []),
  ];
}

/** Makes it an unlinked token again, with whatever has befallen it since. One that has travelled keeps its actor. */
export async function rejoinCrowd(own: Npc, crowd: NonNullable<ServiceRecord["crowd"]>): Promise<boolean> {
  const [token, ...others] = own.getDependentTokens();
  if (token?.uuid !== crowd.token || others.length > 0 || !game.actors.get(crowd.actor)?.is("npc")) return false;
  const has = own.toObject();
  await repoint(token, crowd.actor, false);
  const { actor } = token;
  if (!actor?.is("npc")) return false;
  const had = actor.toObject();
  const belongings = [
    ...matching(actor, "Item", had.items, has.items),
    ...matching(actor, "ActiveEffect", had.effects, has.effects),
  ];
  for (const operation of belongings) await perform([operation]);
  await actor.update({ system: { ...has.system, revision: has.system.revision + 1 } } as Actor.UpdateData);
  await readdressCards(own.uuid, token.uuid);
  await own.delete();
  return true;
}
