import type { Creature, Weapon } from "../creature";
import type { Extra } from "../ruleset/parts";
import { option } from "../ruleset/options";
import type { Note } from "../table/note";
import type { World } from "../world";
import { egoPoints } from "./ego-points";

export const EGO_WEAPON = "asu/ego-weapon";

/** The chance in six that a weapon leaves an unworthy wielder overnight. */
export const egoLeaving = option("egoLeaving", 1, 2, 3, 0);

const LONGEST_LABEL = 80;

export interface EgoWeapon {
  readonly score: number;
  readonly drawback: string;
  /** Taken off attack and damage. */
  readonly penalty: number;
}

/** What has passed between an ego weapon and those who have held it. It goes with the item from hand to hand. */
export interface Bond {
  /** The creature that it is imprinted on, or blank. */
  master: string;
  departed: boolean;
  /** The last morning that it was rolled for. */
  morning: number | null;
}

/** An ego weapon in someone's keeping. */
export interface Wielded {
  readonly wielder: Creature;
  readonly weapon: Weapon;
  readonly ego: EgoWeapon;
  readonly kit: { readonly bond: Bond; equipped: boolean };
}

export type Standing = "unworthy" | "accepted" | "imprintable" | "imprinted";

export function egoWeaponsOf(wielder: Creature): Wielded[] {
  return wielder.profile.weapons.flatMap((weapon) => {
    const kit = wielder.kit[weapon.id] as Wielded["kit"] | undefined;
    return weapon.ego && kit ? { wielder, weapon, ego: weapon.ego, kit } : [];
  });
}

export function standingOf({ wielder, ego, kit: { bond } }: Wielded): Standing {
  if (bond.master === wielder.id) return "imprinted";
  const points = egoPoints(wielder);
  if (points < ego.score) return "unworthy";
  return points >= 2 * ego.score && bond.master === "" ? "imprintable" : "accepted";
}

export function servesAnother({ wielder, kit: { bond } }: Wielded): boolean {
  return bond.master !== "" && bond.master !== wielder.id;
}

export function egoSaying(say: string, { wielder, weapon }: Wielded): Note {
  return { rule: EGO_WEAPON, say: `ego.${say}`, who: wielder.id, values: { item: weapon.name } };
}

export function leavingChance({ rules }: World): number {
  return rules.option(egoLeaving);
}

export const egoWeapons: Extra = {
  id: EGO_WEAPON,
  slot: "extra",
  requires: ["classDie"],
  options: [egoLeaving],
  adjust(situation): void {
    const { attacker, weapon, target } = situation.strike;
    const held = weapon?.ego && egoWeaponsOf(attacker).find((one) => one.weapon.id === weapon.id);
    if (!held) return;
    const { ego, kit } = held;
    if (kit.bond.departed) situation.forbidden = egoSaying("isGone", held);
    const againstMaster = servesAnother(held) && target?.id === kit.bond.master;
    if (!againstMaster && standingOf(held) !== "unworthy") return;
    // A drawback with no penalty is named all the same, for the table to play out.
    const drawback = { label: ego.drawback.slice(0, LONGEST_LABEL) || "egoDrawback", value: 0 - ego.penalty };
    situation.toHit.push(drawback);
    if (ego.penalty > 0) situation.toDamage.push(drawback);
  },
};
