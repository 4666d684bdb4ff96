import { DIE_CLASSES } from "../asu/classes";
import type { ChassisId } from "../chassis";
import type { Weapon } from "../creature";
import type { Armour } from "../d20/armour-class";
import { CLASS_TABLES } from "../d20/class-tables";
import { meanOf, parseFormula } from "../table/formula";
import type { Calling } from "./callings";
import {
  ARMOUR_POINT,
  diceFor,
  FACE,
  flatDamageFor,
  HIT_POINT,
  meanDamageFor,
  SHIELD_POINT,
  WEAPON_POINT,
} from "./scales";

export interface Route {
  readonly from: ChassisId;
  readonly to: ChassisId;
}

type WeaponBlock = Pick<Weapon, "damage" | "attackBonus" | "damageBonus" | "twoHanded" | "makeshift">;

function mean(formula: string): number {
  return meanOf(parseFormula(formula));
}

/** The dice that stand in for a class die. */
function usualDice({ twoHanded, makeshift }: WeaponBlock, use: Weapon["use"]): string {
  if (makeshift) return "1d4";
  if (use !== "melee") return "1d6";
  return twoHanded ? "1d10" : "1d8";
}

function inDice(from: ChassisId, block: WeaponBlock, use: Weapon["use"]): WeaponBlock {
  const { damage, attackBonus, damageBonus } = block;
  if (from !== "percentile") return { damage: damage.trim() || usualDice(block, use), attackBonus, damageBonus };
  return {
    damage: diceFor(meanDamageFor(mean(damage))),
    attackBonus: Math.round(attackBonus / FACE),
    damageBonus: Math.round(damageBonus / WEAPON_POINT),
  };
}

export function convertWeapon({ from, to }: Route, block: WeaponBlock, use: Weapon["use"]): object {
  const dice = inDice(from, block, use);
  const average = mean(dice.damage);
  if (to === "d20") return dice;
  if (to === "classDie") return { ...dice, twoHanded: use === "melee" && average > 5 };
  return {
    damage: String(flatDamageFor(average)),
    attackBonus: dice.attackBonus * FACE,
    damageBonus: dice.damageBonus * WEAPON_POINT,
    finesse: use !== "missile" && average < 3,
  };
}

export function convertArmour(
  { to }: Route,
  block: { readonly bonus: number } | { readonly dr: number },
  { slot, metal }: Pick<Armour, "slot" | "metal">,
): object {
  const point = slot === "shield" ? SHIELD_POINT : ARMOUR_POINT;
  const bonus = "dr" in block ? Math.round(block.dr / point) : block.bonus;
  if (to === "percentile") return { dr: Math.max(0, Math.round(bonus * point)) };
  return to === "d20" ? { bonus } : { bonus, heavy: metal && slot === "body" };
}

/** `level` is a spell's, and 0 for anything else. */
export function convertPower({ from, to }: Route, { formula }: { readonly formula: string }, level: number): object {
  if (to !== "percentile") return { formula: from === "percentile" ? diceFor(mean(formula) / HIT_POINT) : formula };
  const cost = level > 0 ? { mana: 10 * level, difficulty: 35 + 5 * level } : { mana: 0, difficulty: 0 };
  return { formula: String(Math.max(1, Math.round(mean(formula) * HIT_POINT))), ...cost };
}

const TABLES = { fighter: CLASS_TABLES.fighter, rogue: CLASS_TABLES.thief, sage: CLASS_TABLES.magicUser };

export function convertClass(to: ChassisId, calling: Calling): object {
  return to === "d20" ? TABLES[calling] : DIE_CLASSES[calling];
}
