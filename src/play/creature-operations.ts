import { groupBy, omit, toMerged } from "es-toolkit";
import type { Write } from "../data/chat/card";
import type { Operation } from "../platform/operations";
import type { ChassisId } from "../rules/chassis";
import { DOWN } from "../rules/creature";
import { figureOf, type KnownActor } from "./figures";

function afterIn(writes: readonly Write[], account: Write["account"]): Write["after"] | undefined {
  return writes.find((write) => write.account === account)?.after;
}

/** The statuses that these writes switch, and which way. */
function statusesSet(writes: readonly Write[]): [string, boolean][] {
  return writes.flatMap(({ account, before, after }) => {
    if (account === "statuses") return Object.entries(after).map(([id, on]): [string, boolean] => [id, Boolean(on)]);
    if (account !== "vitals" || before.life === after.life) return [];
    return DOWN.map((id): [string, boolean] => [id, id === after.life]);
  });
}

async function effectData(status: string): Promise<object> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(status);
  return foundry.utils.mergeObject(effect.toObject(), status === "dead" ? { flags: { core: { overlay: true } } } : {});
}

/** Each of these compares with the actor as it is now, so it can be worked out again after an interruption. */
async function embeddedOperations(actor: KnownActor, writes: readonly Write[]): Promise<Operation[]> {
  const statuses = statusesSet(writes);
  const gained = statuses.filter(([id, on]) => on && !actor.statuses.has(id)).map(([id]) => id);
  const lost = statuses.filter(([, on]) => !on).map(([id]) => id);
  const data = await Promise.all(gained.map(effectData));
  const ids = actor.effects
    .filter((effect) => lost.some((id) => effect.statuses.has(id)))
    .flatMap(({ id }) => id ?? []);
  const stock = afterIn(writes, "stock") ?? {};
  const kit = afterIn(writes, "kit") ?? {};
  const updates = Object.keys({ ...stock, ...kit })
    .filter((id) => actor.items.has(id))
    .map((_id) => ({ _id, system: { ...(kit[_id] ?? {}), ...(_id in stock ? { quantity: stock[_id] } : {}) } }));

  const operations: Operation[] = [];
  if (data.length > 0)
    operations.push({ action: "create", documentName: "ActiveEffect", parent: actor, data, keepId: true });
  if (ids.length > 0) operations.push({ action: "delete", documentName: "ActiveEffect", parent: actor, ids });
  if (updates.length > 0) operations.push({ action: "update", documentName: "Item", parent: actor, updates });
  return operations;
}

function actorUpdate(actor: KnownActor, chassis: ChassisId, writes: readonly Write[]): object {
  const vitals = afterIn(writes, "vitals");
  const changed = vitals ? { [chassis]: { hp: { value: vitals.hp } }, vitals: omit(vitals, ["hp", "life"]) } : {};
  // Affairs may reach into the block that the hit points are in.
  return {
    _id: actor.id,
    system: { ...toMerged(changed, afterIn(writes, "affairs") ?? {}), revision: actor.system.revision + 1 },
  };
}

/** An actor's own update comes after its effects and items, because its new revision says that all have landed. */
export async function creatureOperations(chassis: ChassisId, writes: readonly Write[]): Promise<Operation[]> {
  const operations: Operation[] = [];
  const worldUpdates: object[] = [];
  for (const [id, its] of Object.entries(groupBy(writes, (write) => write.id))) {
    const actor = figureOf(id)?.actor;
    if (!actor) continue;
    operations.push(...(await embeddedOperations(actor, its)));
    const update = actorUpdate(actor, chassis, its);
    if (actor.token)
      operations.push({ action: "update", documentName: "Actor", parent: actor.token, updates: [update] });
    else worldUpdates.push(update);
  }
  if (worldUpdates.length > 0) operations.push({ action: "update", documentName: "Actor", updates: worldUpdates });
  return operations;
}
