import { savesFrom, type SaveFigures, type Saves } from "./saves";

export interface ClassLevel {
  readonly xp: number;
  readonly attack: number;
  readonly saves: Saves;
  /** Spells a day, from first level up. */
  readonly slots: readonly number[];
}

export interface ClassTable {
  readonly hitDie: number;
  /** From level 10 a fixed number of hit points takes the place of the die. */
  readonly hpAfterNine: number;
  readonly fullFirstDie: boolean;
  /** The highest level that its people can reach, where that is lower than anyone's. */
  readonly cap: number | null;
  readonly levels: readonly ClassLevel[];
}

const NORMAL_SAVES: SaveFigures = [14, 15, 16, 17, 18];

/** Someone with no class, or at level 0. */
export const NORMAL_HUMAN: ClassLevel = { xp: 0, attack: -1, saves: savesFrom(NORMAL_SAVES), slots: [] };

/** Past its table a class keeps its last attack and saves, and repeats its last step of experience. */
export function atLevel({ levels }: ClassTable, level: number): ClassLevel {
  const last = levels.at(-1);
  if (level < 1 || !last) return NORMAL_HUMAN;
  const step = last.xp - (levels.at(-2)?.xp ?? 0);
  return levels[level - 1] ?? { ...last, xp: last.xp + step * (level - levels.length) };
}

/** The hit points to expect, used until real ones are entered. */
export function averageHp(table: ClassTable | null, level: number, conModifier: number): number {
  const sides = table && level > 0 ? table.hitDie : 4;
  const perDie = Math.max(1, (sides + 1) / 2 + conModifier);
  if (!table || level < 1) return Math.floor(perDie);
  const first = table.fullFirstDie ? Math.max(1, sides + conModifier) : perDie;
  return Math.floor(first + perDie * (Math.min(level, 9) - 1) + table.hpAfterNine * Math.max(0, level - 9));
}
