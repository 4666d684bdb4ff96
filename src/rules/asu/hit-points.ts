import { range, sum } from "es-toolkit";
import { d20Of, type Affairs, type Creature } from "../creature";
import type { Dice } from "../table/formula";
import { refuse } from "../table/refusal";
import type { Table } from "../table/table";
import { demur, type World } from "../world";
import { TOP_LEVEL } from "./classes";
import { classDieOf } from "./stats";

const RULE = "asu/hit-points";
const LEAST_AT_FIRST = 2;

/** The fields of the class-die block that rules may change. Like other affairs, they have the shape that they are stored in. */
export interface Growth {
  level: number;
  /** Null until hit points have been rolled or written in. */
  hp: { max: number | null };
}

export type GrowingAffairs = Affairs & { classDie?: Growth };

/** Each point of CON modifier adds a die, and its sign says which one is kept. */
export function hitPointDice(sides: number, conModifier: number): Dice {
  if (conModifier === 0) return { count: 1, sides };
  return { count: 1 + Math.abs(conModifier), sides, keep: conModifier > 0 ? "highest" : "lowest" };
}

/** The level that the next roll is for: the present one, while it has no hit points of its own. */
export function levelToRoll({ level, hp }: Growth): number {
  return hp.max === null ? level : level + 1;
}

function rollFor(creature: Creature, level: number, dice: Dice, table: Table): number {
  const total = table.roll(dice, "hitPoints", creature);
  const raised = level === 1 && total < LEAST_AT_FIRST;
  const say = raised ? "growth.rolledOne" : "growth.rolled";
  table.note?.({ rule: RULE, say, who: creature.id, values: { level }, roll: { total, modifiers: [] } });
  return raised ? LEAST_AT_FIRST : total;
}

/** asu/hit-points: rolls for every level up to this one that has not been rolled for. Wounds stay as they are. */
export function growTo(world: World, creature: Creature, level: number, table: Table): void {
  const { id: who, vitals, profile } = creature;
  const affairs: GrowingAffairs = creature.affairs;
  const { die, xp, nextXp } = classDieOf(creature);
  const was = affairs.classDie;
  if (die === null || !was) refuse({ rule: RULE, say: "growth.noClass", who });
  if (vitals.life === "dead") refuse({ say: "alreadyDead", who });
  if (level !== levelToRoll(was)) refuse({ rule: RULE, say: "growth.notNext", who, values: { level } });
  if (level > TOP_LEVEL) refuse({ rule: "asu/class-die", say: "growth.atTop", who, values: { level: TOP_LEVEL } });
  if (level > was.level && nextXp !== null && xp < nextXp)
    demur(world, {
      rule: "asu/class-die",
      say: "growth.shortOfXp",
      who,
      values: { xp, nextXp, level },
      waiver: "anyone",
    });

  const { modifiers, bonus } = d20Of(creature);
  const dice = hitPointDice(die, modifiers.con);
  const levels = range(was.hp.max === null ? 1 : level, level + 1);
  table.gather?.(levels.map(() => ({ dice, purpose: "hitPoints", roller: creature })));
  const max = (was.hp.max ?? 0) + sum(levels.map((each) => rollFor(creature, each, dice, table)));
  affairs.classDie = { level, hp: { max } };
  if (vitals.hp > 0) {
    vitals.hp = Math.max(1, vitals.hp + max + bonus.hp - profile.maxHp);
    vitals.lastBlow = world.stamp;
  }
  const aside = { say: "growth.maximum", who, values: { max } };
  table.note?.({ rule: "asu/class-die", say: "growth.reached", who, values: { level }, tone: "good", aside });
}
