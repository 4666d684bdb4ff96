import type { Power } from "../../../src/rules/creature";
import { PRESETS } from "../../../src/rules/ruleset/presets";
import { percentileFigures, type PercentileSheet } from "../../../src/rules/warbands/stats";
import { character, monster, weapon, type Sheet, type Traits } from "./creatures";
import type { Settings } from "./game";

export const WARBANDS: Settings = PRESETS.warbands;

/** Whatever a test leaves out is ordinary: attributes of 50, so 200 hp and 100 mana, no training and no armour. */
export interface PercentileTraits
  extends
    Omit<Traits, "bonus">,
    Partial<PercentileSheet["training"]>,
    Partial<Pick<PercentileSheet, "maxMana" | "castsWith" | "reaction">> {
  readonly dr?: number;
  readonly difficulty?: number;
  readonly bonus?: Partial<PercentileSheet["bonus"]>;
}

export const LONGSWORD = weapon("sword", "15");
export const RAPIER = weapon("rapier", "12", { finesse: true });
export const SHORT_BOW = weapon("bow", "12", { use: "missile" });

function spell(id: string, effect: Power["effect"], formula: string, difficulty: number, mana: number): Power {
  return { id, name: id, source: "spell", effect, formula, consumed: false, difficulty, mana };
}

export const FIRE_BOLT = spell("fireBolt", "damage", "20", 40, 10);
export const HEALING_TOUCH = spell("healingTouch", "healing", "40", 50, 15);
export const KNIFE_IN_THE_DARK: Power = {
  ...spell("knife", "none", "", 0, 0),
  source: "ability",
  talent: "warbands/knife-in-the-dark",
};

function traitsOf({ bonus, ...traits }: PercentileTraits): Traits {
  const { str = 50, int = 50, wis = 50, dex = 50, con = 50, cha = 50 } = traits;
  const { melee = 0, ranged = 0, acrobatics = 0, endurance = 0 } = traits;
  const { perception = 0, stealth = 0, spellcasting = 0 } = traits;
  const figures = percentileFigures({
    attributes: { str, int, wis, dex, con, cha },
    training: { melee, ranged, acrobatics, endurance, perception, stealth, spellcasting },
    maxHp: traits.maxHp ?? traits.hp ?? null,
    maxMana: traits.maxMana ?? null,
    printed: { speed: traits.speed ?? null, dr: null, difficulty: traits.difficulty ?? null },
    bonus: { targets: 0, damage: 0, dr: 0, initiative: 0, speed: 0, hp: 0, mana: 0, ...bonus },
    castsWith: traits.castsWith ?? "wis",
    reaction: traits.reaction ?? "usual",
    armourDr: traits.dr ?? 0,
  });
  return {
    weapons: [LONGSWORD, RAPIER, SHORT_BOW],
    powers: [FIRE_BOLT, HEALING_TOUCH],
    ...traits,
    hp: traits.hp ?? figures.maxHp,
    profile: { ...figures, ...traits.profile },
  };
}

/** A player character on the side "party". */
export function adventurer(id: string, traits: PercentileTraits = {}): Sheet {
  return character(id, traitsOf(traits));
}

/** An NPC on the side "foes". */
export function bandit(id: string, traits: PercentileTraits = {}): Sheet {
  return monster(id, traitsOf(traits));
}
