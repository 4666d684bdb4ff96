import type { ClassLevel, ClassTable } from "./classes";
import { savesFrom, type SaveFigures } from "./saves";

/** From this level on: the attack bonus and the five saves. */
type Band = readonly [from: number, attack: number, ...SaveFigures];

/** Thousands of experience points from level 2, and a digit for each spell level from level 1. */
function levelsOf(bands: readonly Band[], thousands: readonly number[], slots: readonly string[] = []): ClassLevel[] {
  return [0, ...thousands].flatMap((xp, index) => {
    const band = bands.findLast(([from]) => from <= index + 1);
    if (!band) return [];
    const [, attack, ...saves] = band;
    return {
      xp: Math.round(xp * 1000),
      attack,
      saves: savesFrom(saves),
      slots: Array.from(slots[index] ?? "", Number),
    };
  });
}

const CLERIC_XP = [1.5, 3, 6, 12, 25, 50, 100, 200, 300, 400, 500, 600, 700];
const FIGHTER_XP = [2, 4, 8, 16, 32, 64, 120, 240, 360, 480, 600, 720, 840];
const MAGE_XP = [2.5, 5, 10, 20, 40, 80, 150, 300, 450, 600, 750, 900, 1050];
const THIEF_XP = [1.2, 2.4, 4.8, 9.6, 20, 40, 80, 160, 280, 400, 520, 640, 760];
const DWARF_XP = [2.2, 4.4, 8.8, 17, 35, 70, 140, 270, 400, 530, 660];
const ELF_XP = [4, 8, 16, 32, 64, 120, 250, 400, 600];
const CLERIC_SLOTS = " 1 2 21 22 2211 22211 33221 33322 44332 44433 55443 55544 65554".split(" ");
const MAGE_SLOTS = "1 2 21 22 221 222 3221 3322 33321 33332 433321 443332 444333 444433".split(" ");

const CLERIC: Band[] = [
  [1, 0, 11, 12, 14, 16, 15],
  [5, 2, 9, 10, 12, 14, 12],
  [9, 5, 6, 7, 9, 11, 9],
  [13, 7, 3, 5, 7, 8, 7],
];
const FIGHTER: Band[] = [
  [1, 0, 12, 13, 14, 15, 16],
  [4, 2, 10, 11, 12, 13, 14],
  [7, 5, 8, 9, 10, 10, 12],
  [10, 7, 6, 7, 8, 8, 10],
  [13, 9, 4, 5, 6, 5, 8],
];
const MAGIC_USER: Band[] = [
  [1, 0, 13, 14, 13, 16, 15],
  [6, 2, 11, 12, 11, 14, 12],
  [11, 5, 8, 9, 8, 11, 8],
];
const THIEF: Band[] = [
  [1, 0, 13, 14, 13, 16, 15],
  [5, 2, 12, 13, 11, 14, 13],
  [9, 5, 10, 11, 9, 12, 10],
  [13, 7, 8, 9, 7, 10, 8],
];
const DWARF: Band[] = [
  [1, 0, 8, 9, 10, 13, 12],
  [4, 2, 6, 7, 8, 10, 10],
  [7, 5, 4, 5, 6, 7, 8],
  [10, 7, 2, 3, 4, 4, 6],
];
const ELF: Band[] = [
  [1, 0, 12, 13, 13, 15, 15],
  [4, 2, 10, 11, 11, 13, 12],
  [7, 5, 8, 9, 9, 10, 10],
  [10, 7, 6, 7, 8, 8, 8],
];

function bx(hitDie: number, hpAfterNine: number, levels: ClassLevel[], cap: number | null = null): ClassTable {
  return { hitDie, hpAfterNine, fullFirstDie: false, cap, levels };
}

/** Agrimoor's four classes share one attack bonus, and their saves improve by as much. */
function agrimoor(die: number, afterNine: number, saves: SaveFigures, xp: number[], slots?: string[]): ClassTable {
  const bands = [1, 2, 3, 5, 8, 12].map((from, attack): Band => [from, attack, ...saves]);
  const levels = levelsOf(bands, xp, slots).map((level) => ({ ...level, saves: savesFrom(saves, level.attack) }));
  return { ...bx(die, afterNine, levels), fullFirstDie: true };
}

/** The tables that a class item can be filled from. */
export const CLASS_TABLES = {
  agrimoorFighter: agrimoor(10, 4, [12, 13, 14, 15, 16], FIGHTER_XP),
  agrimoorCleric: agrimoor(8, 2, [10, 13, 14, 15, 14], CLERIC_XP, CLERIC_SLOTS),
  agrimoorThief: agrimoor(6, 2, [12, 12, 12, 15, 15], THIEF_XP),
  agrimoorMage: agrimoor(6, 1, [12, 13, 14, 15, 14], MAGE_XP, MAGE_SLOTS),
  fighter: bx(8, 2, levelsOf(FIGHTER, FIGHTER_XP)),
  cleric: bx(6, 1, levelsOf(CLERIC, CLERIC_XP, CLERIC_SLOTS)),
  thief: bx(4, 2, levelsOf(THIEF, THIEF_XP)),
  magicUser: bx(4, 1, levelsOf(MAGIC_USER, MAGE_XP, MAGE_SLOTS)),
  dwarf: bx(8, 3, levelsOf(DWARF, DWARF_XP), 12),
  elf: bx(6, 2, levelsOf(ELF, ELF_XP, MAGE_SLOTS), 10),
  halfling: bx(6, 0, levelsOf(DWARF, FIGHTER_XP.slice(0, 7)), 8),
} as const satisfies Record<string, ClassTable>;

export type ClassTableId = keyof typeof CLASS_TABLES;
