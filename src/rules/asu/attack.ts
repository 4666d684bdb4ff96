import { situationOf, strikeD20, type AttackRules } from "../d20/attack";
import type { Situation, Strike } from "../core/situation";
import { option } from "../ruleset/options";
import type { Circumstance } from "../ruleset/parts";
import { D6, parseFormula, type Dice, type Formula } from "../table/formula";
import type { Table } from "../table/table";
import type { World } from "../world";
import { classDieOf } from "./stats";

const ATTACK = "asu/attack";
const DAMAGE = "asu/damage";
const RULES: AttackRules = { attack: ATTACK, damage: DAMAGE, fists: DAMAGE, leastFromFists: 0 };

export const fistDamage = option("fistDamage", 1, 0);

const AC_CHANGES = { targetInDarkness: 2, targetAfraid: -2 };
export const CIRCUMSTANCES: readonly Circumstance[] = Object.keys(AC_CHANGES).map((id) => ({ id, rule: ATTACK }));

const DIE_SIZES = [2, 3, 4, 6, 8, 10, 12, 20];

function sizeDown(dice: Dice): Dice {
  return { ...dice, sides: DIE_SIZES.findLast((sides) => sides < dice.sides) ?? 1 };
}

function twiceKeepingHigher(dice: Dice): Dice {
  return dice.count === 1 ? { count: 2, sides: dice.sides, keep: "highest" } : dice;
}

/** asu/damage: the class die whatever the weapon. A creature with no class does what is listed, or else a d6. */
function damageOf({ rules }: World, { attacker, weapon }: Strike): Formula {
  if (!weapon) return { dice: [], flat: rules.option(fistDamage) };
  const { die } = classDieOf(attacker);
  const listed = die === null && weapon.damage.trim() !== "";
  const { dice, flat } = listed ? parseFormula(weapon.damage) : { dice: [{ ...D6, sides: die ?? D6.sides }], flat: 0 };
  const sized = weapon.makeshift ? dice.map(sizeDown) : dice;
  return { dice: weapon.twoHanded ? sized.map(twiceKeepingHigher) : sized, flat };
}

/** asu/attack: no ability adds to the roll or the damage. Darkness and fear change the AC, whatever its cap. */
export function sizeUpClassDie(world: World, strike: Strike): Situation {
  const situation = situationOf(strike, damageOf(world, strike), { str: 0, dex: 0 });
  if (situation.defence === null) return situation;
  const { circumstances, target } = strike;
  if (circumstances.includes("targetInDarkness")) situation.defence += AC_CHANGES.targetInDarkness;
  if (circumstances.includes("targetAfraid") || target?.statuses.fleeing) situation.defence += AC_CHANGES.targetAfraid;
  return situation;
}

export function strikeClassDie(situation: Situation, table: Table): number | null {
  return strikeD20(situation, table, RULES);
}
