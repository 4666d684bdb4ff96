import type { Creature, Weapon } from "../creature";
import type { Formula } from "../table/formula";
import type { Modifier } from "../table/note";
import type { Objection } from "../table/refusal";
import type { World } from "../world";

export interface Whereabouts {
  /** Feet moved this turn. */
  readonly moved: number;
  /** The foes in melee with it. */
  readonly engaged: readonly Creature[];
}

export const NOWHERE: Whereabouts = { moved: 0, engaged: [] };

export const BOON_CHOICES = ["doubleDamage", "twoEnemies"] as const;
export type BoonChoice = (typeof BOON_CHOICES)[number];

/** One attack as declared. */
export interface Strike {
  readonly attacker: Creature;
  /** Null for bare hands. */
  readonly weapon: Weapon | null;
  readonly missile: boolean;
  readonly target: Creature | null;
  /** Ids of the circumstances that hold, whether read from the map or switched by hand. */
  readonly circumstances: readonly string[];
  /** The way that the attacker must face, in degrees as a token's rotation. Null with no map. */
  readonly bearing: number | null;
  readonly whereabouts: Whereabouts;
  readonly modifiers: readonly Modifier[];
  readonly damageModifiers: readonly Modifier[];
  /** What the attacker has chosen to do with a high initiative. */
  readonly boon?: BoonChoice | undefined;
}

/** Everything known about an attack before the dice are picked up. The dialog, the card and the roll all read this. */
export interface Situation {
  readonly strike: Strike;
  readonly toHit: Modifier[];
  readonly toDamage: Modifier[];
  damage: Formula;
  /** The share of the defence that comes from a shield. */
  readonly shield: number;
  /** The number to meet, or null with no target. */
  defence: number | null;
  /** The target's shield does not count. However many rules say so, `sizeUp` takes it off the defence once. */
  pastShield: boolean;
  /** The rules that each double the damage. */
  readonly doubled: string[];
  /** These name the rule that grants them. */
  advantage: string | null;
  automatic: string | null;
  forbidden: Objection | null;
}

export function sizeUp(world: World, strike: Strike): Situation {
  const situation = world.rules.chassis.sizeUp(world, strike);
  for (const extra of world.rules.extras) extra.adjust?.(situation, world);
  if (situation.pastShield && situation.defence !== null) situation.defence -= situation.shield;
  situation.toHit.push(...strike.modifiers);
  situation.toDamage.push(...strike.damageModifiers);
  return situation;
}
