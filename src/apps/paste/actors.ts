import { omit } from "es-toolkit";
import { chassisOf } from "../../data/actor/in-force";
import { actorData, type ActorData } from "../../import/actor-data";
import type { Monster } from "../../import/monster";
import type { Say } from "../../import/report";
import { t } from "../../play/words";
import { convert, familyOf, stepsFor } from "../switching/plan";

export type Npc = Actor.OfType<"npc">;

export const say: Say = (key, values) => t(`Import.${key}`, values);

/** The same block read the same way has the same mark, however it was wrapped or spaced. */
export function markOf(monster: Monster): string {
  const { name, system } = actorData(monster, say);
  return JSON.stringify([name, omit(system, ["notes"]), monster.text.replace(/\s/g, "")]);
}

/** The user's actors that were made here before, by their marks. */
export function pastedActors(): Map<unknown, Npc> {
  const own = game.actors.contents.flatMap((actor): Npc[] => (actor.is("npc") && actor.isOwner ? [actor] : []));
  return new Map(own.map((actor) => [foundry.utils.getProperty(actor, "flags.affray.pasted"), actor]));
}

/** Adds the starting conversion to the world's chassis, which is worked out on an actor that is never stored. */
function inWorldChassis(data: ActorData): object {
  const chassis = chassisOf(null);
  if (chassis === "d20") return data;
  const items = data.items.map((item) => ({ ...item, _id: foundry.utils.randomID() }));
  const draft = new Actor.implementation(structuredClone({ ...data, items }) as never) as Npc;
  const steps = stepsFor(draft, "d20", chassis);
  const systemOf = (subject: unknown, { system }: Pick<ActorData, "system">): object => ({
    ...system,
    [chassis]: steps.find((step) => step.subject === subject)?.block,
  });
  return {
    ...data,
    system: systemOf(draft, data),
    items: items.map((item) => ({ ...item, system: systemOf(draft.items.get(item._id), item) })),
  };
}

/** An actor for each monster. Those not pasted before are created in one write. */
export async function actorsFor(monsters: readonly Monster[]): Promise<{ actors: (Npc | undefined)[]; made: number }> {
  const marks = monsters.map(markOf);
  const before = pastedActors();
  const byMark = new Map(monsters.map((monster, index) => [marks[index], monster]));
  const fresh = [...byMark].flatMap(([pasted, monster]) =>
    before.has(pasted)
      ? []
      : [{ ...inWorldChassis(actorData(monster, say)), flags: { affray: { pasted, listedHp: monster.hp } } }],
  );
  const known = [...byMark.keys()].flatMap((mark) => before.get(mark) ?? []);
  await convert(known.flatMap(familyOf), "d20", chassisOf(null));
  const made = fresh.length > 0 ? await Actor.implementation.createDocuments(fresh as never[]) : [];
  const after = pastedActors();
  return { actors: marks.map((mark) => after.get(mark)), made: made.length };
}
