import type { Situation, Strike } from "../core/situation";
import { parseFormula, type Dice } from "../table/formula";
import { modify, sumOf, type Modifier, type Saying } from "../table/note";
import { rollFormula, type DiceCall, type Table } from "../table/table";
import { checkNote, D100, judge, noteCritical, percentileOf, targetFor, type Checked } from "./check";
import { USUAL_DIFFICULTY } from "./stats";

const WITH_ADVANTAGE: Dice = { count: 2, sides: 100, keep: "lowest" };

/** warbands/melee, warbands/ranged and warbands/damage. The defence is the target's Difficulty. */
export function sizeUpPercentile(strike: Strike): Situation {
  const { attacker, weapon, missile, target } = strike;
  const { attributes, bonus } = percentileOf(attacker);
  const deft = missile || weapon?.finesse === true;
  const toHit = targetFor(attacker, deft ? "dex" : "str", missile ? "ranged" : "melee");
  modify(toHit, "weapon", weapon?.attackBonus ?? 0);
  const toDamage: Modifier[] = [];
  modify(toDamage, deft ? "dexShare" : "strShare", Math.floor(deft ? attributes.dex / 20 : attributes.str / 10));
  modify(toDamage, "weaponBonus", weapon?.damageBonus ?? 0);
  modify(toDamage, "damageBonus", bonus.damage);
  return {
    strike,
    toHit,
    toDamage,
    damage: parseFormula(weapon?.damage ?? "0"),
    shield: 0,
    defence: target && percentileOf(target).difficulty,
    pastShield: false,
    doubled: [],
    advantage: null,
    automatic: null,
    forbidden: null,
  };
}

function attackDice({ advantage }: Situation): Dice {
  return advantage ? WITH_ADVANTAGE : D100;
}

export function diceToHitPercentile(situation: Situation): DiceCall | null {
  const { attacker } = situation.strike;
  if (situation.automatic) return null;
  return { dice: attackDice(situation), purpose: "attack", roller: attacker };
}

/** Damage needs a margin, so an attack on nobody in particular is made against the usual Difficulty. */
export function targetToHit({ toHit, defence }: Situation): number {
  return sumOf(toHit) - (defence ?? USUAL_DIFFICULTY);
}

function about({ attacker, target, weapon }: Strike): Omit<Saying, "say"> {
  return { who: attacker.id, whom: target?.id, values: weapon ? { item: weapon.name } : {} };
}

function rollToHit(situation: Situation, table: Table): Checked {
  const { strike, toHit, defence, advantage } = situation;
  const { attacker, target, missile } = strike;
  if (advantage) {
    const values = { term: `AFFRAY.Rule.${advantage}` };
    table.note?.({ rule: advantage, say: "hasAdvantage", who: attacker.id, values });
  }
  const checked = judge(targetToHit(situation), table.roll(attackDice(situation), "attack", attacker));
  // A foe's Difficulty is left out of the parts, and told only to those who may know it.
  table.note?.({
    ...checkNote(attacker, checked, target ? toHit : [...toHit, { label: "difficulty", value: -USUAL_DIFFICULTY }], {
      ...about(strike),
      rule: missile ? "warbands/ranged" : "warbands/melee",
      say: target ? "strike" : "strikeAtLarge",
    }),
    aside: target ? { say: "againstDifficulty", who: target.id, values: { difficulty: defence ?? 0 } } : undefined,
  });
  noteCritical(attacker, checked, "attack", table);
  return checked;
}

/** warbands/damage: a hit does at least 1, and each doubling counts. */
function rollDamage(situation: Situation, margin: number, critical: boolean, table: Table): number {
  const { strike, damage, toDamage, doubled } = situation;
  const who = strike.attacker.id;
  const modifiers = modify([...modify([], "weapon", damage.flat), ...toDamage], "margin", margin);
  let total = Math.max(1, rollFormula(table, damage, "damage", strike.attacker) + sumOf(toDamage) + margin);
  for (const rule of doubled) {
    table.note?.({ rule, say: "doublesDamage", who, values: { term: `AFFRAY.Rule.${rule}` }, tone: "good" });
  }
  for (const label of [...doubled.map((rule) => `AFFRAY.Rule.${rule}`), ...(critical ? ["critical"] : [])]) {
    modify(modifiers, label, total);
    total *= 2;
  }
  table.note?.({ rule: "warbands/damage", say: "damage", who, whom: strike.target?.id, roll: { total, modifiers } });
  return total;
}

/** The damage is what the blow brings to the defender, before any reaction and DR. With no roll there is no margin. */
export function strikePercentile(situation: Situation, table: Table): number | null {
  if (situation.automatic) {
    table.note?.({ ...about(situation.strike), rule: situation.automatic, say: "attack.automatic", tone: "good" });
    return rollDamage(situation, 0, false, table);
  }
  const { passed, margin, critical } = rollToHit(situation, table);
  return passed ? rollDamage(situation, margin, critical, table) : null;
}
