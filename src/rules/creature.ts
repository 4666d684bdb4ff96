import type { EgoWeapon } from "./asu/ego-weapon";
import type { Hex } from "./asu/lowered-hit-dice";
import type { ClassDieStats, ClassDieWeapon } from "./asu/stats";
import type { ChassisId } from "./chassis";
import type { Growth } from "./creation/growth";
import type { Save } from "./d20/saves";
import type { D20Stats } from "./d20/stats";
import type { Member } from "./fight/fight";
import type { Terrain } from "./map/circumstances";
import type { Timer } from "./south-house/turn-timers";
import type { Prime } from "./spoils/prime-requisites";
import { refuse } from "./table/refusal";
import type { IncomingHit } from "./warbands/reaction";
import type { PercentilePower, PercentileStats, PercentileWeapon } from "./warbands/stats";

export const NPC_ROLES = ["monster", "retainer", "mercenary"] as const;
export type Role = "character" | (typeof NPC_ROLES)[number];

/** The ways to be down, worst first. An unconscious creature has hit points and will wake. */
export const DOWN = ["dead", "dying", "stable", "unconscious"] as const;
export type Life = "up" | (typeof DOWN)[number];

export type Status = "paralysed" | "asleep" | "fleeing" | "surrendered" | Terrain;

export const WEAPON_USES = ["melee", "missile", "thrown"] as const;

export interface Weapon extends Partial<ClassDieWeapon>, Partial<PercentileWeapon> {
  readonly id: string;
  readonly name: string;
  readonly use: (typeof WEAPON_USES)[number];
  readonly damage: string;
  readonly attackBonus: number;
  readonly damageBonus: number;
  /** Feet. A weapon with no long range has no bands, and reaches anywhere. */
  readonly range: { readonly short: number; readonly medium: number; readonly long: number };
  readonly crossbow: boolean;
  /** The name of the gear that each shot uses up. */
  readonly ammunition?: string;
  /** What kind of harm it does, which some creatures ignore. */
  readonly tags?: readonly string[];
  readonly ego?: EgoWeapon | null;
}

export const POWER_EFFECTS = ["none", "damage", "healing"] as const;

/** The save that a power allows. Making it stops any status, and stops or `halves` the damage. */
export interface Resistance {
  readonly save: Save;
  readonly halves: boolean;
  readonly magic: boolean;
}

/** A spell, a special ability, or a piece of gear that does something when used. */
export interface Power extends Partial<PercentilePower> {
  readonly id: string;
  readonly name: string;
  readonly source: "spell" | "ability" | "gear";
  readonly effect: (typeof POWER_EFFECTS)[number];
  readonly formula: string;
  /** Each use takes one from the stock, unless the item has `charges` in the kit to take one from. */
  readonly consumed: boolean;
  /** The level of the slot that it spends. A creature with no class table casts without one. */
  readonly slot?: number;
  readonly status?: string;
  readonly resistance?: Resistance;
}

/** What a chassis works out for a creature. */
export interface Figures {
  readonly maxHp: number;
  /** Feet a round. */
  readonly speed: number;
  /** What effects add to initiative. */
  readonly initiative: number;
  /** The class-die chassis rolls a d20 too, so it gives these as well as its own. */
  readonly d20: D20Stats | null;
  readonly percentile: PercentileStats | null;
  readonly classDie: ClassDieStats | null;
  /** Its prime requisite, on a chassis with classes. */
  readonly prime?: Prime;
}

/** What no rule changes in the course of a command. */
export interface Profile extends Figures {
  readonly role: Role;
  /** Creatures of one kind on one side share a morale roll. */
  readonly kind: string;
  readonly morale: number | null;
  /** Rolls its own initiative where ordinary foes share a roll. */
  readonly unique: boolean;
  /** South House's initiative modifier. Null follows DEX. */
  readonly air: number | null;
  /** The weapon tags that it ignores. */
  readonly immunities: readonly string[];
  /** The names of its items that have no figures for the chassis, by item id. */
  readonly unconverted: Readonly<Record<string, string>>;
  readonly shieldHand: "left" | "right";
  /** The item ids of the shields that it holds. */
  readonly shields: readonly string[];
  readonly weapons: readonly Weapon[];
  readonly powers: readonly Power[];
}

/** Blows taken during a tie, whose results wait until it is over. */
export interface Held {
  /** The stamp of the first of them, which tells one tie from the next. */
  since: string;
  /** Damage past 0 (negative) or healing past the maximum (positive). */
  spill: number;
  /** Blows and cures taken while already down. They are counts so that one can be undone in any order. */
  struck: number;
  healed: number;
}

export interface Vitals {
  hp: number;
  life: Life;
  savesTried: number;
  savesOwed: number;
  /** World time in seconds. */
  wakesAt: number | null;
  held: Held | null;
  /** The stamp of the last command to harm or heal this creature, which tells undo whether anything came after. */
  lastBlow: string;
}

/** What a creature has and owes, beyond its wounds. Each is a field of the actor's `system`, its growth among them. */
export interface Affairs extends Partial<Record<ChassisId, Growth>> {
  gold: number;
  /** Spells cast since it last rested, for each spell level. */
  slotsSpent: number[];
  /** Rounds of breath left, while it is suffocating. */
  breath: number | null;
  /** What its failed offers of work have earned it. */
  illWill: number;
  /** The creature that a retainer serves, or blank. */
  employer: string;
  loyalty: number | null;
  manaSpent: number;
  fatigue: number;
  /** Hits that wait for it to dodge or brace. */
  incoming: IncomingHit[];
  timers: Timer[];
  hexes: Hex[];
  /** An NPC's role, which hiring changes. A character has none. */
  role?: (typeof NPC_ROLES)[number];
}

export function freshAffairs(): Affairs {
  return {
    gold: 0,
    slotsSpent: [],
    breath: null,
    illWill: 0,
    employer: "",
    loyalty: null,
    manaSpent: 0,
    fatigue: 0,
    incoming: [],
    timers: [],
    hexes: [],
  };
}

export interface Creature {
  readonly id: string;
  readonly profile: Profile;
  readonly vitals: Vitals;
  readonly statuses: Record<string, true | null>;
  /** How many of each item it has, by item id. */
  readonly stock: Record<string, number>;
  /** The other fields of its items that rules may change, by item id. */
  readonly kit: Record<string, Record<string, unknown>>;
  readonly affairs: Affairs;
  /** The terrain that it stands in, for rolls that nobody declares, such as initiative. */
  readonly surroundings?: readonly string[];
  /** Its place in the fight at hand. */
  member: Member | null;
}

export function freshVitals(hp: number): Vitals {
  return { hp, life: "up", savesTried: 0, savesOwed: 0, wakesAt: null, held: null, lastBlow: "" };
}

/** Moves a creature to another state of life, leaving behind the death saves and the waking time of the old one. */
export function become({ vitals }: Creature, life: Life): void {
  vitals.life = life;
  vitals.savesTried = 0;
  vitals.savesOwed = 0;
  vitals.wakesAt = null;
}

/** Parts that read these `require` a chassis that has them, so only a stray command is ever refused here. */
export function d20Of({ id, profile }: Pick<Creature, "id" | "profile">): D20Stats {
  return profile.d20 ?? refuse({ say: "noStats", who: id });
}

/** Why a creature cannot use an item that it was asked to. */
export function refuseItem({ id: who, profile }: Creature, id: string): never {
  const item = profile.unconverted[id];
  return refuse(item === undefined ? { say: "noSuchItem", who } : { say: "noItemStats", who, values: { item } });
}
