import type { Piece } from "../../../src/rules/asu/armour";
import { DIE_CLASSES, type DieClassId } from "../../../src/rules/asu/classes";
import { classDieFigures, type ClassDieSheet } from "../../../src/rules/asu/stats";
import { d20Of, type Weapon } from "../../../src/rules/creature";
import { PRESETS } from "../../../src/rules/ruleset/presets";
import { character, monster, weapon, type Sheet, type Traits } from "./creatures";
import type { Settings } from "./game";

export const ASU: Settings = PRESETS.asu;

export interface DieTraits
  extends
    Omit<Traits, "class" | "hd" | "worn">,
    Partial<Pick<ClassDieSheet, "pace" | "xp" | "specialisation" | "worn">> {
  readonly hd?: number;
}

export function piece(name: string, bonus: number, more: Partial<Piece> = {}): Piece {
  return { name, bonus, slot: "other", metal: false, heavy: false, ...more };
}

export const HEAVY_PLATE = piece("plate", 6, { slot: "body", metal: true, heavy: true });

/** A weapon with no listed damage. */
export function arm(id: string, more: Partial<Weapon> = {}): Weapon {
  return weapon(id, "", more);
}

function onClassDie(build: typeof character, id: string, classId: DieClassId | null, traits: DieTraits): Sheet {
  const { hd = 1, pace = "usual", xp = 0, specialisation = 0, worn = [], level = 1, ...rest } = traits;
  const weapons = [arm("sword"), arm("bow", { use: "missile", tags: ["arrows"] })];
  const base = build(id, { weapons, worn, ...rest });
  const { scores, bonus } = d20Of(base);
  const maxHp = traits.maxHp ?? traits.hp ?? null;
  const printed = { ac: traits.ac ?? null, attack: traits.attack ?? null, speed: traits.speed ?? null };
  const dieClass = classId && DIE_CLASSES[classId];
  const sheet = { scores, bonus, level, xp, maxHp, printed, worn, specialisation, dieClass, hitDice: hd, pace };
  const figures = classDieFigures(sheet);
  const affairs = { ...base.affairs, classDie: { level, xp, hp: { max: maxHp } } };
  return {
    ...base,
    affairs,
    profile: { ...base.profile, ...figures, ...traits.profile },
    vitals: { ...base.vitals, hp: traits.hp ?? figures.maxHp, ...traits.vitals },
  };
}

/** Each is of level 1 on the side "party", with AC 10, a sword and a bow. */
export function sage(id: string, traits: DieTraits = {}): Sheet {
  return onClassDie(character, id, "sage", traits);
}

export function rogue(id: string, traits: DieTraits = {}): Sheet {
  return onClassDie(character, id, "rogue", traits);
}

export function fighter(id: string, traits: DieTraits = {}): Sheet {
  return onClassDie(character, id, "fighter", traits);
}

/** A monster of 1 HD on the side "foes": AC 10, 4 hp, and a sword that does 1d6. */
export function beast(id: string, traits: DieTraits = {}): Sheet {
  return onClassDie(monster, id, null, traits);
}
