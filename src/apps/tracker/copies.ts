import { range } from "es-toolkit";
import { chassisOf } from "../../data/actor/in-force";
import { rollOffTheRecord } from "../../play/dice";
import { t } from "../../play/words";
import { rollMonsterHp } from "../../rules/d20/hit-dice";
import type { Npc } from "../paste/actors";
import { deltaFor, nextName } from "../paste/tokens";

// Combatants with no token share their actor's hit points, so each monster needs an actor of its own.

const { getProperty, mergeObject } = foundry.utils;

/** The id of the actor that this one is a numbered copy of, if it is one. */
export function originalOf(actor: Actor.Implementation): unknown {
  return getProperty(actor, "flags.affray.copyOf");
}

async function folderId(): Promise<string | undefined> {
  const name = t("Tracker.Muster.folder");
  const found = game.folders.find((folder) => folder.type === "Actor" && folder.name === name);
  return (found ?? (await Folder.implementation.create({ name, type: "Actor" })))?.id;
}

/** The figure that was pasted for this one of the band, or else a roll where a token would have made one. */
async function hitPointsFor(actor: Npc, index: number): Promise<object> {
  const listed = (getProperty(actor, "flags.affray.listedHp") as number[] | undefined)?.[index];
  if (listed) return deltaFor(listed);
  const { hitDice, _source } = actor.system;
  const chassis = chassisOf(null);
  if (!hitDice || _source[chassis]?.hp.max !== null || actor.items.some((item) => item.is("class"))) return {};
  const max = await rollOffTheRecord((table) => rollMonsterHp(hitDice, table));
  return { system: { [chassis]: { hp: { value: max, max } } } };
}

/** Makes numbered copies of each monster, in one write. */
export async function copiesOf(bands: readonly { actor: Npc; count: number }[]): Promise<Actor.Implementation[]> {
  if (bands.length === 0) return [];
  const folder = await folderId();
  const taken = new Set(game.actors.map(({ name }) => name));
  const data: object[] = [];
  for (const { actor, count } of bands) {
    const before = game.actors.filter((one) => originalOf(one) === actor.id).length;
    for (const index of range(before, before + count)) {
      const name = nextName(actor.prototypeToken.name, false, taken);
      const source = actor.toObject();
      const flags = { ...source.flags, affray: { copyOf: actor.id } };
      const prototypeToken = { ...source.prototypeToken, name, actorLink: true };
      const copy = { ...source, _id: null, name, folder, flags, prototypeToken };
      data.push(mergeObject(copy, await hitPointsFor(actor, index)));
    }
  }
  return Actor.implementation.createDocuments(data as never[]);
}
