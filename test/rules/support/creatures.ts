import {
  freshAffairs,
  freshVitals,
  type Affairs,
  type Power,
  type Profile,
  type Status,
  type Vitals,
  type Weapon,
} from "../../../src/rules/creature";
import type { Armour } from "../../../src/rules/d20/armour-class";
import { CLASS_TABLES, type ClassTableId } from "../../../src/rules/d20/class-tables";
import { parseHitDice, parseSaveAs } from "../../../src/rules/d20/hit-dice";
import type { Saves } from "../../../src/rules/d20/saves";
import type { Scores } from "../../../src/rules/d20/scores";
import { d20Stats, type Bonuses } from "../../../src/rules/d20/stats";

/** What a test says about a creature. Whatever it leaves out is ordinary: scores of 10, no armour, a sword. */
export interface Traits
  extends Partial<Scores>, Partial<Pick<Profile, "role" | "kind" | "morale" | "weapons" | "powers">> {
  readonly side?: string;
  readonly class?: ClassTableId;
  readonly level?: number;
  readonly hd?: string;
  readonly saveAs?: string;
  /** Also the maximum, unless `maxHp` is given. */
  readonly hp?: number;
  readonly maxHp?: number;
  readonly ac?: number;
  readonly attack?: number;
  readonly speed?: number;
  readonly profile?: Partial<Profile>;
  readonly affairs?: Partial<Affairs>;
  readonly saves?: Partial<Saves>;
  readonly bonus?: Partial<Bonuses>;
  readonly worn?: readonly Armour[];
  readonly alwaysHit?: boolean;
  readonly vitals?: Partial<Vitals>;
  readonly statuses?: readonly Status[];
  readonly stock?: Record<string, number>;
  /** Its player is at the table, so its side waits for them to roll initiative. */
  readonly attended?: boolean;
}

export interface Sheet {
  readonly id: string;
  readonly side: string;
  readonly attended: boolean;
  readonly profile: Profile;
  readonly vitals: Vitals;
  readonly statuses: Record<string, true | null>;
  readonly stock: Record<string, number>;
  readonly kit: Record<string, object>;
  readonly affairs: Affairs;
}

export function weapon(id: string, damage: string, more: Partial<Weapon> = {}): Weapon {
  return {
    id,
    name: id,
    use: "melee",
    damage,
    attackBonus: 0,
    damageBonus: 0,
    range: { short: 0, medium: 0, long: 0 },
    crossbow: false,
    ...more,
  };
}

export const SWORD = weapon("sword", "1d8");
export const BOW = weapon("bow", "1d6", { use: "missile" });
export const POTION: Power = {
  id: "potion",
  name: "potion",
  source: "gear",
  effect: "healing",
  formula: "1d6+1",
  consumed: true,
};

export const MISSILE: Power = {
  id: "missile",
  name: "missile",
  source: "spell",
  effect: "damage",
  formula: "1d6+1",
  consumed: false,
};

export const LEATHER: Armour = { slot: "body", bonus: 2, metal: false };
export const CHAIN: Armour = { slot: "body", bonus: 4, metal: true };
export const PLATE: Armour = { slot: "body", bonus: 6, metal: true };
export const SHIELD: Armour = { slot: "shield", bonus: 1, metal: false };

export const DYING: Traits = { hp: 0, maxHp: 8, vitals: { life: "dying" } };
export const STABLE: Traits = { hp: 0, maxHp: 8, vitals: { life: "stable", wakesAt: 24 * 3600 } };

function sheet(id: string, traits: Traits & Required<Pick<Traits, "role" | "side">>): Sheet {
  const { str = 10, int = 10, wis = 10, dex = 10, con = 10, cha = 10, level = 1, role, side } = traits;
  const { kind = id, morale = null, weapons = [SWORD, BOW], powers = [POTION], statuses = [] } = traits;
  const d20 = d20Stats({
    scores: { str, int, wis, dex, con, cha },
    level,
    maxHp: traits.maxHp ?? traits.hp ?? null,
    printed: {
      ac: traits.ac ?? null,
      attack: traits.attack ?? null,
      speed: traits.speed ?? null,
      saves: { death: null, wands: null, paralysis: null, breath: null, spells: null, ...traits.saves },
    },
    bonus: {
      attack: 0,
      melee: 0,
      missile: 0,
      damage: 0,
      ac: 0,
      saves: 0,
      initiative: 0,
      speed: 0,
      hp: 0,
      ...traits.bonus,
    },
    worn: traits.worn ?? [],
    classTable: traits.class ? CLASS_TABLES[traits.class] : null,
    hitDice: traits.hd ? parseHitDice(traits.hd) : null,
    saveAs: traits.saveAs ? parseSaveAs(traits.saveAs) : null,
    alwaysHit: traits.alwaysHit ?? false,
  });
  const shields = d20.shield > 0 ? ["shield"] : [];
  return {
    id,
    side,
    attended: traits.attended ?? false,
    profile: {
      role,
      kind,
      morale,
      maxHp: d20.maxHp,
      speed: d20.speed,
      initiative: d20.bonus.initiative,
      d20,
      percentile: null,
      classDie: null,
      unique: false,
      air: null,
      immunities: [],
      unconverted: {},
      weapons,
      powers,
      shieldHand: "left",
      shields,
      ...traits.profile,
    },
    kit: Object.fromEntries(shields.map((shield) => [shield, { dropped: false }])),
    affairs: { ...freshAffairs(), ...(role === "character" ? {} : { role }), ...traits.affairs },
    vitals: { ...freshVitals(traits.hp ?? d20.maxHp), ...traits.vitals },
    statuses: Object.fromEntries(statuses.map((status) => [status, true])),
    stock: traits.stock ?? { potion: 1 },
  };
}

/** A first-level Agrimoor fighter on the side "party": +0 to hit, AC 10, 10 hp, and saves against death on 12. */
export function character(id: string, traits: Traits = {}): Sheet {
  return sheet(id, { role: "character", side: "party", class: "agrimoorFighter", ...traits });
}

/** A monster of 1 HD on the side "foes": +0 to hit, AC 10, 4 hp, and no morale score. */
export function monster(id: string, traits: Traits = {}): Sheet {
  return sheet(id, { role: "monster", side: "foes", hd: "1", ...traits });
}

/** Monsters of one kind: goblin1, goblin2 and so on. */
export function band(kind: string, count: number, traits: Traits = {}): Sheet[] {
  return Array.from({ length: count }, (_, index) => monster(`${kind}${index + 1}`, { kind, ...traits }));
}
