import { upperFirst } from "es-toolkit";
import type { Assumption, Essential, Monster } from "./monster";
import { readMonsters, type Overrides } from "./read";
import { singular } from "./singular";

/** The most tokens that are laid out at once. */
export const MOST_TOKENS = 200;

/** What a GM has typed over one monster's reading. */
export interface Corrections {
  readonly name?: string;
  readonly count?: string;
  readonly ac?: string;
  readonly hitDice?: string;
}

export type Correctable = keyof Corrections;

/** Notes that no longer hold once the count has been changed. */
const ABOUT_COUNT = ["hpCount", "countRolled", "countFromHp"];

/** A typed figure is read as it would be in the block, so `5 [14]` and `F3` will do. */
function answered(monster: Monster, field: "ac" | "hitDice", typed: string, overrides: Overrides): Monster {
  if (!monster.missing.includes(field)) return monster;
  const block = field === "ac" ? `HD: 1\nAC: ${typed}` : `AC: 9\nHD: ${typed}`;
  const [read] = readMonsters(block, { ...overrides, dialect: monster.dialect });
  if (!read || read.missing.includes(field) || read.unread.length > 0) return monster;
  const { ac, acDirection, hitDice, stars } = read;
  const trained = { attackBonus: monster.attackBonus ?? read.attackBonus, saveAs: monster.saveAs ?? read.saveAs };
  return {
    ...monster,
    ...(field === "ac" ? { ac, acDirection } : { hitDice, stars, ...trained }),
    missing: monster.missing.filter((essential) => essential !== field),
  };
}

export function corrected(read: Monster, typed: Corrections, overrides: Overrides): Monster {
  const withAc = answered(read, "ac", typed.ac ?? "", overrides);
  const monster = answered(withAc, "hitDice", typed.hitDice ?? "", overrides);
  const name = typed.name?.trim() ?? upperFirst(read.count > 1 ? singular(read.name) : read.name);
  const count = Number(typed.count ?? read.count);
  const holds = ({ say }: Assumption): boolean =>
    say === "name" ? typed.name === undefined : count === read.count || !ABOUT_COUNT.includes(say);
  const others = monster.missing.filter((essential) => essential !== "name");
  const missing: Essential[] = name ? others : ["name", ...others];
  return { ...monster, name, count, missing, assumed: monster.assumed.filter(holds) };
}

/** What must be put right before it can be created. Its count matters only if it is to have tokens. */
export function faultsOf({ missing, count }: Monster, placing: boolean): Correctable[] {
  const countable = Number.isInteger(count) && count >= 1 && count <= MOST_TOKENS;
  return (["name", "count", "ac", "hitDice"] as const).filter((field) =>
    field === "count" ? placing && !countable : missing.includes(field),
  );
}
