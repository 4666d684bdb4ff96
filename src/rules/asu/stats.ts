import type { Creature, Figures } from "../creature";
import { bestIn, UNARMOURED } from "../d20/armour-class";
import { parseHitDice, type HitDice } from "../d20/hit-dice";
import { savesFrom } from "../d20/saves";
import { modifierFor } from "../d20/scores";
import { d20Stats, printedAcNow, type D20Sheet, type Printed } from "../d20/stats";
import { option } from "../ruleset/options";
import { modify, type Modifier } from "../table/note";
import { refuse } from "../table/refusal";
import { countArmour, type ArmourCount, type Piece } from "./armour";
import { TOP_LEVEL, type DieClass } from "./classes";

export const PACES = ["usual", "first", "last"] as const;

export const saveTarget = option("saveTarget", 15, 10, 11, 12, 13, 14, 16, 17, 18);

export interface ClassDieWeapon {
  readonly twoHanded: boolean;
  /** Broken or improvised. */
  readonly makeshift: boolean;
}

export interface ClassDieStats {
  /** The sides of its class die. Null for a creature with no class, which goes by its hit dice. */
  readonly die: number | null;
  readonly hitDice: number;
  /** Very fast creatures always go first, and very slow ones last. */
  readonly pace: (typeof PACES)[number];
  /** The ego points that each of its levels is worth: 1 for a fighter, a half for a half fighter, or none. */
  readonly egoPerLevel: number;
  readonly armour: ArmourCount;
  readonly xp: number;
  /** The experience that its next level needs, where its class says. */
  readonly nextXp: number | null;
}

export interface ClassDieSheet extends Pick<D20Sheet, "scores" | "level" | "maxHp" | "bonus" | "dropped"> {
  readonly xp: number;
  readonly hitDice: number;
  readonly pace: ClassDieStats["pace"];
  readonly printed: Omit<Printed, "saves">;
  readonly worn: readonly Piece[];
  /** What its training with a weapon in hand adds to AC. */
  readonly specialisation: number;
  /** A class takes the place of hit dice. */
  readonly dieClass: DieClass | null;
}

const EGO_PER_LEVEL = { none: 0, half: 0.5, full: 1 };

/** A monster's hit dice are d8s, as on the d20 chassis. */
export function monsterHitDice(count: number): HitDice {
  return parseHitDice(String(count));
}

/** A printed AC stands for all but effects, and is held to the cap like any other. */
function armourOf(sheet: ClassDieSheet): ArmourCount {
  const printed = printedAcNow(sheet);
  const others: Modifier[] = [];
  if (printed === null) {
    modify(others, "dex", modifierFor(sheet.scores.dex));
    modify(others, "specialisation", sheet.specialisation);
  } else modify(others, "printedAc", printed - UNARMOURED);
  modify(others, "effects", sheet.bonus.ac);
  return countArmour(printed === null ? sheet.worn : [], others, sheet.dieClass?.armourCap ?? null);
}

/** At the cap, a shield may be worth less than its bonus. */
function shieldShare(sheet: ClassDieSheet, { ac }: ArmourCount): number {
  if (bestIn(sheet.worn, "shield") === 0) return 0;
  const worn = sheet.worn.filter(({ slot }) => slot !== "shield");
  return ac - armourOf({ ...sheet, worn, dropped: [...sheet.worn, ...(sheet.dropped ?? [])] }).ac;
}

/** What to go by until hit points are rolled. */
function expectedHp({ die }: DieClass, level: number): number {
  return Math.max(2, Math.floor((level * (die + 1)) / 2));
}

export function classDieFigures(sheet: ClassDieSheet): Figures {
  const { dieClass, level, printed, pace, xp } = sheet;
  const [target] = saveTarget.choices;
  const armour = armourOf(sheet);
  const d20 = d20Stats({
    ...sheet,
    maxHp: sheet.maxHp ?? (dieClass && expectedHp(dieClass, level)),
    printed: { ...printed, attack: printed.attack ?? 0, saves: savesFrom([target, target, target, target, target]) },
    classTable: null,
    hitDice: monsterHitDice(sheet.hitDice),
    saveAs: null,
    alwaysHit: false,
  });
  return {
    maxHp: d20.maxHp,
    speed: d20.speed,
    initiative: d20.bonus.initiative,
    d20: { ...d20, ac: armour.ac, shield: shieldShare(sheet, armour) },
    percentile: null,
    classDie: {
      die: dieClass?.die ?? null,
      hitDice: dieClass ? level : sheet.hitDice,
      pace,
      egoPerLevel: EGO_PER_LEVEL[dieClass?.fighting ?? "none"],
      armour,
      xp,
      nextXp: level < TOP_LEVEL ? (dieClass?.xp[level] ?? null) : null,
    },
  };
}

export function classDieOf({ id, profile }: Pick<Creature, "id" | "profile">): ClassDieStats {
  return profile.classDie ?? refuse({ say: "noStats", who: id });
}
