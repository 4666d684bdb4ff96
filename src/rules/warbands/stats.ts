import type { Figures } from "../creature";
import type { Ability } from "../d20/scores";

export const ATTRIBUTES = ["str", "dex", "con", "int", "wis", "cha"] as const satisfies readonly Ability[];
/** What a new character shares among the attributes. */
export const STARTING_POINTS = 340;
/** The rules that an ability can grant. */
export const TALENTS = ["warbands/knife-in-the-dark"] as const;

export const SKILLS = ["melee", "ranged", "acrobatics", "endurance", "perception", "stealth", "spellcasting"] as const;
export type Skill = (typeof SKILLS)[number];

export function isSkill(id: string): id is Skill {
  return SKILLS.some((skill) => skill === id);
}

export const PERCENTILE_BONUSES = ["targets", "damage", "dr", "initiative", "speed", "hp", "mana"] as const;
export const REACTION_CHOICES = ["usual", "ask", "best", "dodge", "brace", "none"] as const;

export interface PercentileWeapon {
  readonly finesse: boolean;
}

export interface PercentilePower {
  readonly mana: number;
  readonly difficulty: number;
  /** The id of the rule that this ability grants, if it is a talent. */
  readonly talent: string;
}

export interface PercentileSheet {
  readonly attributes: Readonly<Record<Ability, number>>;
  readonly training: Readonly<Record<Skill, number>>;
  readonly maxHp: number | null;
  readonly maxMana: number | null;
  /** Figures entered by hand. Each overrides the one that would be worked out. */
  readonly printed: { readonly speed: number | null; readonly dr: number | null; readonly difficulty: number | null };
  readonly bonus: Readonly<Record<(typeof PERCENTILE_BONUSES)[number], number>>;
  readonly castsWith: "wis" | "int";
  /** Its standing choice when it is hit. "Usual" asks a character's player, and picks the best for an NPC. */
  readonly reaction: (typeof REACTION_CHOICES)[number];
  readonly armourDr: number;
}

export interface PercentileStats extends Pick<
  PercentileSheet,
  "attributes" | "training" | "bonus" | "castsWith" | "reaction"
> {
  readonly maxMana: number;
  readonly dr: number;
  /** How hard it is to hit. */
  readonly difficulty: number;
}

export const USUAL_DIFFICULTY = 40;

/** warbands/movement: 30 ft, and 5 more for each full 10 DEX over 20. */
function speedFor(dex: number): number {
  return 30 + 5 * Math.max(0, Math.floor((dex - 20) / 10));
}

export function percentileFigures(sheet: PercentileSheet): Figures {
  const { attributes, training, printed, bonus, castsWith, reaction } = sheet;
  const { str, con, dex, wis, int } = attributes;
  // warbands/hit-points
  const maxHp = Math.max(1, (sheet.maxHp ?? (con + str) * 2) + bonus.hp);
  const maxMana = Math.max(0, (sheet.maxMana ?? wis + int) + bonus.mana);
  const dr = Math.max(0, (printed.dr ?? sheet.armourDr) + bonus.dr);
  const difficulty = printed.difficulty ?? USUAL_DIFFICULTY;
  return {
    maxHp,
    speed: Math.max(0, (printed.speed ?? speedFor(dex)) + bonus.speed),
    initiative: bonus.initiative,
    d20: null,
    percentile: { attributes, training, bonus, castsWith, reaction, maxMana, dr, difficulty },
    classDie: null,
  };
}
