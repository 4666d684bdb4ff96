import type { Saves } from "../rules/d20/saves";

export const DIALECTS = [
  "ose-inline",
  "ose-long",
  "bx",
  "labyrinth-lord",
  "basic-fantasy",
  "swords-wizardry",
  "adnd",
  "osric",
] as const;
export type Dialect = (typeof DIALECTS)[number];

export const AC_DIRECTIONS = ["ascending", "descending"] as const;
export type AcDirection = (typeof AC_DIRECTIONS)[number];

export interface Attack {
  /** Empty where the block only counts its attacks. */
  readonly name: string;
  readonly count: number;
  /** A formula, or null where the block prints no dice. */
  readonly damage: string | null;
  readonly rider: string | null;
}

/** The attacks that are made together in one round. */
export type Routine = readonly Attack[];

/** A choice that the reader made. `say` is a language key under AFFRAY.Import.Assumed. */
export interface Assumption {
  readonly say: string;
  readonly values: Readonly<Record<string, string | number>>;
}

export type Essential = "name" | "ac" | "hitDice" | "attacks" | "speed" | "morale";

export interface Monster {
  readonly name: string;
  readonly count: number;
  /** Ascending. Null if it is always hit, or if `missing` lists it. */
  readonly ac: number | null;
  readonly hitDice: string | null;
  readonly stars: number;
  readonly hp: readonly number[];
  readonly morale: number | null;
  /** Feet a round. */
  readonly speed: number | null;
  readonly attackBonus: number | null;
  readonly saves: Saves | null;
  readonly saveAs: string | null;
  readonly xp: number | null;
  readonly alignment: string | null;
  /** It uses one of these each round. */
  readonly attacks: readonly Routine[];
  readonly dialect: Dialect;
  readonly acDirection: AcDirection;
  /** Known fields that hold no combat figure, such as treasure, as printed. */
  readonly other: readonly string[];
  /** What was absent or unreadable, as opposed to printed as "none". */
  readonly missing: readonly Essential[];
  readonly assumed: readonly Assumption[];
  readonly unread: readonly string[];
  readonly text: string;
}
