import { mapValues } from "es-toolkit";
import { armourClass, bestIn, speedIn, type Armour } from "./armour-class";
import { atLevel, averageHp, NORMAL_HUMAN, type ClassTable } from "./classes";
import { averageMonsterHp, monsterAttack, monsterSaves, type HitDice } from "./hit-dice";
import type { Save, Saves } from "./saves";
import { modifierFor, type Scores } from "./scores";

/** What Active Effects add to. */
export const BONUSES = ["attack", "melee", "missile", "damage", "ac", "saves", "initiative", "speed", "hp"] as const;
export type Bonuses = Readonly<Record<(typeof BONUSES)[number], number>>;

/** Figures entered by hand. Each overrides the one that would be worked out. */
export interface Printed {
  readonly ac: number | null;
  readonly attack: number | null;
  readonly speed: number | null;
  readonly saves: Readonly<Record<Save, number | null>>;
}

export interface D20Sheet {
  readonly scores: Scores;
  readonly level: number;
  readonly maxHp: number | null;
  readonly printed: Printed;
  readonly bonus: Bonuses;
  readonly worn: readonly Armour[];
  /** What it would be wearing, had it not thrown it away. */
  readonly dropped?: readonly Armour[];
  /** A class takes the place of hit dice, as it does for a retainer who has one. */
  readonly classTable: ClassTable | null;
  readonly hitDice: HitDice | null;
  readonly saveAs: Saves | null;
  readonly alwaysHit: boolean;
}

export interface D20Stats {
  readonly scores: Scores;
  readonly modifiers: Scores;
  readonly level: number;
  readonly maxHp: number;
  readonly attack: number;
  /** Ascending. Null for a creature that is always hit. */
  readonly ac: number | null;
  /** The share of AC that comes from a shield. */
  readonly shield: number;
  readonly saves: Saves;
  readonly speed: number;
  readonly slots: readonly number[];
  /** Says what its other levels bring. Null on the class-die chassis, and for a creature with no class. */
  readonly classTable: ClassTable | null;
  readonly bonus: Bonuses;
}

/** A printed AC includes the creature's shield, so it loses that much while the shield lies on the ground. */
export function printedAcNow(
  sheet: Pick<D20Sheet, "worn" | "dropped"> & { printed: Pick<Printed, "ac"> },
): number | null {
  const { printed, worn, dropped = [] } = sheet;
  return printed.ac === null ? null : printed.ac - bestIn([...worn, ...dropped], "shield") + bestIn(worn, "shield");
}

export function d20Stats(sheet: D20Sheet): D20Stats {
  const { scores, level, printed, bonus, worn, classTable } = sheet;
  const modifiers = mapValues(scores, modifierFor);
  const hitDice = classTable ? null : sheet.hitDice;
  const trained = classTable ? atLevel(classTable, level) : NORMAL_HUMAN;
  const saves = sheet.saveAs ?? (hitDice ? monsterSaves(hitDice) : trained.saves);
  const maxHp = sheet.maxHp ?? (hitDice ? averageMonsterHp(hitDice) : averageHp(classTable, level, modifiers.con));
  return {
    scores,
    modifiers,
    level,
    maxHp: Math.max(1, maxHp + bonus.hp),
    attack: printed.attack ?? (hitDice ? monsterAttack(hitDice) : trained.attack),
    ac: sheet.alwaysHit ? null : (printedAcNow(sheet) ?? armourClass(worn, modifiers.dex)) + bonus.ac,
    shield: bestIn(worn, "shield"),
    saves: mapValues(saves, (figure, save) => printed.saves[save] ?? figure),
    speed: Math.max(0, (printed.speed ?? speedIn(worn)) + bonus.speed),
    slots: trained.slots,
    classTable,
    bonus,
  };
}
