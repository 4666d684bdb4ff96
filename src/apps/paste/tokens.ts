import { range } from "es-toolkit";
import { chassisOf } from "../../data/actor/in-force";
import type { Monster } from "../../import/monster";
import { rollOffTheRecord } from "../../play/dice";
import { HIT_POINT } from "../../rules/conversion/scales";
import { parseHitDice, rollMonsterHp } from "../../rules/d20/hit-dice";
import type { Npc } from "./actors";
import type { Point } from "./view";

export interface Band {
  readonly monster: Monster;
  readonly actor: Npc;
}

/** Numbers carry on from those on the map, so that a second band of goblins has no second "Goblin 1". */
export function nextName(name: string, alone: boolean, taken: Set<string>): string {
  let number = 1;
  while (taken.has(`${name} ${number}`)) number++;
  const next = alone && number === 1 && !taken.has(name) ? name : `${name} ${number}`;
  taken.add(next);
  return next;
}

/** A token rolls its own hit points as it is created, unless conversion has fixed its actor's at the average. */
async function unlistedHp({ system }: Npc): Promise<number | undefined> {
  const { d20, [chassisOf(null)]: played } = system._source;
  if (d20?.hp.max !== null || played?.hp.max === null) return undefined;
  return rollOffTheRecord((table) => rollMonsterHp(parseHitDice(d20.hitDice), table));
}

/** Gives a monster the hit points that were printed or rolled for it. */
export function deltaFor(hp: number): object {
  const chassis = chassisOf(null);
  const block = (max: number): object => ({ hp: { value: max, max } });
  return { system: { d20: block(hp), [chassis]: block(chassis === "percentile" ? hp * HIT_POINT : hp) } };
}

/** Creates every band's tokens in one write, and selects them. */
export async function layTokens(
  scene: Scene.Implementation,
  bands: readonly Band[],
  spaces: readonly Point[],
  hidden: boolean,
): Promise<number> {
  const taken = new Set(scene.tokens.map(({ name }) => name));
  const data: object[] = [];
  for (const { monster, actor } of bands) {
    // Only its number tells one of a band from the next.
    const label = monster.count > 1 ? { displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS } : {};
    const pattern = (
      await actor.getTokenDocument({ actorLink: false, hidden, ...label }, { parent: scene })
    ).toObject();
    for (const index of range(monster.count)) {
      const hp = monster.hp[index] ?? (await unlistedHp(actor));
      const name = nextName(actor.name, monster.count === 1, taken);
      data.push({ ...structuredClone(pattern), ...spaces[data.length], name, ...(hp && { delta: deltaFor(hp) }) });
    }
  }
  const tokens = await scene.createEmbeddedDocuments("Token", data);
  canvas.tokens?.releaseAll();
  for (const token of tokens) token.object?.control({ releaseOthers: false });
  return tokens.length;
}
