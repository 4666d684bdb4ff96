import { meanOf, MOST_DICE, parseFormula, plainFigures, type Formula } from "../table/formula";
import { refuse } from "../table/refusal";
import { rollFormula, type Table } from "../table/table";
import { CLASS_TABLES, type ClassTableId } from "./class-tables";
import { atLevel, NORMAL_HUMAN } from "./classes";
import { savesFrom, type Saves } from "./saves";

/** d20/hit-dice: the one reading of a monster's HD, from which its other figures follow. */
export interface HitDice {
  /** Whole hit dice, and 0 for anything under one. */
  readonly count: number;
  readonly plus: boolean;
  readonly stars: number;
  readonly hp: Formula;
}

const LONGEST = 40;

function hpFormula(figures: string): Formula | null {
  const fraction = /^1\/([248])$/.exec(figures);
  if (fraction) return { dice: [{ count: 1, sides: 8 / Number(fraction[1]) }], flat: 0 };
  const whole = /^(\d+)([+-]\d{1,4})?$/.exec(figures);
  if (whole) {
    const count = Number(whole[1]);
    const flat = Number(whole[2] ?? 0);
    if (count === 0) return { dice: [{ count: 1, sides: 4 }], flat };
    return count <= MOST_DICE ? { dice: [{ count, sides: 8 }], flat } : null;
  }
  const points = /^(\d+(?:-\d+)?)(?:hp|hitpoints?)$/.exec(figures) ?? /^(\d*d\d+(?:[+-]\d+)?)(?:hp)?$/.exec(figures);
  return points?.[1] ? parseFormula(points[1]) : null;
}

export function parseHitDice(text: string): HitDice {
  const plain = text.length > LONGEST ? "" : plainFigures(text);
  const figures = plain.replaceAll("*", "");
  const hp = hpFormula(figures.replace(/^hd:?|hd$/, ""));
  if (!hp) refuse({ rule: "d20/hit-dice", say: "hitDiceUnreadable", values: { text: text.slice(0, LONGEST) } });
  const [dice = { count: 0, sides: 0 }] = hp.dice;
  const underOne = dice.count <= 1 && (dice.sides < 8 || hp.flat < 0);
  const count = underOne ? 0 : dice.count;
  return { count, plus: count > 0 && hp.flat > 0, stars: plain.length - figures.length, hp };
}

export function averageMonsterHp({ hp }: HitDice): number {
  return Math.max(1, Math.floor(meanOf(hp)));
}

export function rollMonsterHp({ hp }: HitDice, table: Table): number {
  return Math.max(1, rollFormula(table, hp, "hitPoints", null));
}

/** A plus attacks as the next hit die. */
export function monsterAttack({ count, plus }: HitDice): number {
  const dice = count + (plus ? 1 : 0);
  return dice < 8 ? Math.max(0, dice - 1) : Math.min(14, 3 + Math.floor(dice / 2));
}

export function monsterSaves({ count }: HitDice): Saves {
  if (count > 21) return savesFrom([2, 2, 2, 2, 2]);
  if (count > 18) return savesFrom([2, 2, 2, 2, 4]);
  if (count > 15) return savesFrom([2, 3, 4, 3, 6]);
  return atLevel(CLASS_TABLES.fighter, count).saves;
}

const SAVE_AS: readonly (readonly [RegExp, ClassTableId])[] = [
  [/^(f|fighter|)$/, "fighter"],
  [/^(c|cleric)$/, "cleric"],
  [/^(t|thief)$/, "thief"],
  [/^(m|mu|magicuser|mage)$/, "magicUser"],
  [/^(d|dwarf)$/, "dwarf"],
  [/^(e|elf)$/, "elf"],
  [/^(h|halfling)$/, "halfling"],
];

/** Reads a printed "save as", such as `F2`, `Cleric: 5` or `NH`. */
export function parseSaveAs(text: string): Saves {
  const plain = text.length > LONGEST ? "?" : plainFigures(text).replace(/(?<!\d)[:.-]|\.$/g, "");
  if (/^(nh|nm|normalhuman|normalman)$/.test(plain)) return NORMAL_HUMAN.saves;
  const [, name = "?", level] = /^([a-z]*)(\d{1,2})$/.exec(plain) ?? [];
  const id = SAVE_AS.find(([pattern]) => pattern.test(name))?.[1];
  if (!id) refuse({ rule: "d20/hit-dice", say: "saveAsUnreadable", values: { text: text.slice(0, LONGEST) } });
  const count = Number(level);
  if (id === "fighter") return monsterSaves({ count, plus: false, stars: 0, hp: { dice: [], flat: 0 } });
  return atLevel(CLASS_TABLES[id], count).saves;
}

/** From these hit dice on (a plus counts a half): the base award and the award for each star. */
const XP: readonly (readonly [from: number, base: number, star: number])[] = [
  [0, 5, 1],
  [1, 10, 3],
  [1.5, 15, 4],
  [2, 20, 5],
  [2.5, 25, 10],
  [3, 35, 15],
  [3.5, 50, 25],
  [4, 75, 50],
  [4.5, 125, 75],
  [5, 175, 125],
  [5.5, 225, 175],
  [6, 275, 225],
  [6.5, 350, 300],
  [7, 450, 400],
  [8, 650, 550],
  [9, 900, 700],
  [11, 1100, 800],
  [13, 1350, 950],
  [17, 2000, 1150],
  [21, 2500, 2000],
];

export function monsterXp({ count, plus, stars }: HitDice): number {
  const [, base, star] = XP.findLast(([from]) => from <= count + (plus ? 0.5 : 0)) ?? [0, 0, 0];
  const beyond = 250 * Math.max(0, count - 21);
  return base + beyond + stars * (star + beyond);
}
