import { range, sum } from "es-toolkit";
import { dieAdvancement } from "../asu/hit-points";
import { d20Of, type Creature } from "../creature";
import type { Dice } from "../table/formula";
import { sumOf, type Modifier, type Note, type NotedRoll } from "../table/note";
import { refuse } from "../table/refusal";
import type { Roller, Table } from "../table/table";
import { demur, type World } from "../world";
import { growthOf, levelToRoll } from "./growth";
import { tableAdvancement } from "./table-advancement";

/** The hit points of one level. */
export interface Gain {
  readonly rule: string;
  readonly dice: Dice | null;
  readonly modifiers: readonly Modifier[];
  readonly least: number;
  /** What the card says of a result that had to be raised to the least. */
  readonly raised: string;
}

/** What a chassis makes of a creature's class. */
export interface Advancement {
  readonly rule: string;
  readonly top: number;
  /** The experience that the level after its present one needs. */
  readonly nextXp: number | null;
  gain(level: number): Gain;
  /** What else is different on going from one level to another. */
  changes(from: number, to: number): Note[];
}

export function advancementOf({ profile }: Pick<Creature, "profile">): Advancement | null {
  const { classDie, d20 } = profile;
  if (!d20) return null;
  if (classDie) return dieAdvancement(classDie, d20.modifiers.con);
  return d20.classTable ? tableAdvancement(d20.classTable, d20) : null;
}

export function throwGain(
  { dice, modifiers, least }: Gain,
  roller: Roller,
  table: Table,
): { hp: number; roll: NotedRoll } {
  const total = (dice ? table.roll(dice, "hitPoints", roller) : 0) + sumOf(modifiers);
  return { hp: Math.max(least, total), roll: { total, modifiers } };
}

function rollGain(creature: Creature, level: number, gain: Gain, table: Table): number {
  const { hp, roll } = throwGain(gain, creature, table);
  const say = hp > roll.total ? gain.raised : gain.dice ? "growth.rolled" : "growth.fixed";
  table.note?.({ rule: gain.rule, say, who: creature.id, values: { level }, roll });
  return hp;
}

/** Gains hit points for every level up to this one that has none yet. Wounds stay as they are. */
export function growTo(world: World, creature: Creature, level: number, table: Table): void {
  const { id: who, vitals, profile } = creature;
  const growth = growthOf(world, creature) ?? refuse({ say: "growth.noLevels" });
  const advancement = advancementOf(creature) ?? refuse({ say: "growth.noClass", who });
  const { rule, top, nextXp } = advancement;
  const { xp, level: from, hp } = growth;
  if (vitals.life === "dead") refuse({ say: "alreadyDead", who });
  if (level !== levelToRoll(growth)) refuse({ rule, say: "growth.notNext", who, values: { level } });
  if (level > top) refuse({ rule, say: "growth.atTop", who, values: { level: top } });
  if (level > from && nextXp !== null && xp < nextXp)
    demur(world, { rule, say: "growth.shortOfXp", who, values: { xp, nextXp, level }, waiver: "anyone" });

  const first = hp.max === null ? 1 : level;
  const gains = range(first, level + 1).map((each) => advancement.gain(each));
  table.gather?.(gains.flatMap(({ dice }) => (dice ? { dice, purpose: "hitPoints", roller: creature } : [])));
  const gained = sum(gains.map((gain, index) => rollGain(creature, first + index, gain, table)));
  // A first hit die takes the place of what someone had at level 0.
  const max = from === 0 ? Math.max(hp.max ?? 0, gained) : (hp.max ?? 0) + gained;
  Object.assign(growth, { level, hp: { max } });
  if (vitals.hp > 0) {
    vitals.hp = Math.max(1, vitals.hp + max + d20Of(creature).bonus.hp - profile.maxHp);
    vitals.lastBlow = world.stamp;
  }
  const aside = { say: "growth.maximum", who, values: { max } };
  table.note?.({ rule, say: "growth.reached", who, values: { level }, tone: "good", aside });
  for (const change of advancement.changes(from, level)) table.note?.({ ...change, who });
}
