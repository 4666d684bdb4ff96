import { d20Of } from "../creature";
import { fists } from "../agrimoor/unarmed";
import type { Situation, Strike } from "../core/situation";
import { D20, parseFormula, type Dice, type Formula } from "../table/formula";
import { modify, sumOf, type Modifier, type Note, type Saying } from "../table/note";
import { rollFormula, type DiceCall, type Table } from "../table/table";
import type { World } from "../world";
import type { Scores } from "./scores";

const WITH_ADVANTAGE: Dice = { count: 2, sides: 20, keep: "highest" };

/** What differs between the chassis that attack with a d20: the rules that cards name, and whether a punch always hurts. */
export interface AttackRules {
  readonly attack: string;
  readonly damage: string;
  readonly fists: string;
  readonly leastFromFists: number;
}

const RULES: AttackRules = { attack: "d20/attack", damage: "d20/damage", fists: "agrimoor/unarmed", leastFromFists: 1 };

/** A d20 against AC, with this damage and these ability modifiers. */
export function situationOf(strike: Strike, damage: Formula, modifiers: Pick<Scores, "str" | "dex">): Situation {
  const { attack, bonus } = d20Of(strike.attacker);
  const { weapon, missile, target } = strike;
  const toHit: Modifier[] = [];
  modify(toHit, "attack", attack);
  modify(toHit, missile ? "dex" : "str", missile ? modifiers.dex : modifiers.str);
  modify(toHit, "weapon", weapon?.attackBonus ?? 0);
  modify(toHit, "effects", bonus.attack + (missile ? bonus.missile : bonus.melee));
  const toDamage: Modifier[] = [];
  modify(toDamage, "str", missile ? 0 : modifiers.str);
  modify(toDamage, "weapon", weapon?.damageBonus ?? 0);
  modify(toDamage, "effects", bonus.damage);
  const defence = target && d20Of(target).ac;
  return {
    strike,
    toHit,
    toDamage,
    damage,
    shield: target ? d20Of(target).shield : 0,
    defence,
    pastShield: false,
    doubled: [],
    advantage: null,
    automatic: target && defence === null ? "core/missing-stats" : null,
    forbidden: null,
  };
}

export function sizeUpD20(world: World, strike: Strike): Situation {
  const damage = parseFormula(strike.weapon?.damage ?? world.rules.option(fists));
  return situationOf(strike, damage, d20Of(strike.attacker).modifiers);
}

function attackDice({ advantage }: Situation): Dice {
  return advantage ? WITH_ADVANTAGE : D20;
}

export function diceToHitD20(situation: Situation): DiceCall | null {
  const { attacker, target } = situation.strike;
  if (situation.automatic || target?.vitals.life === "dying") return null;
  return { dice: attackDice(situation), purpose: "attack", roller: attacker };
}

/** d20/attack: a natural 20 always hits and a natural 1 always misses. With no target, anything else may have hit. */
export function hits(die: number, total: number, defence: number | null): boolean {
  return die === 20 || (die !== 1 && (defence === null || total >= defence));
}

function defenceSaying({ strike: { target }, defence, pastShield, shield }: Situation): Saying | undefined {
  if (!target || defence === null) return undefined;
  return {
    say: pastShield && shield > 0 ? "againstAcPastShield" : "againstAc",
    who: target.id,
    values: { ac: defence },
  };
}

function attackNote(situation: Situation, rule: string, die: number, total: number): Note {
  const { strike, defence, toHit } = situation;
  const { attacker, target, weapon } = strike;
  const hit = hits(die, total, defence);
  const verdict = target ? (hit ? "hits" : "misses") : die === 20 ? "hitsAny" : hit ? "hitsAc" : "missesAny";
  return {
    rule,
    say: `attack.${verdict}`,
    who: attacker.id,
    whom: target?.id,
    values: { ...(weapon ? { item: weapon.name } : {}), ...(verdict === "hitsAc" ? { bothAc: total } : {}) },
    tone: hit ? "good" : "bad",
    roll: { total, modifiers: toHit },
    aside: defenceSaying(situation),
  };
}

/** d20/damage: a hit does at least 1. */
function rollDamage({ strike, damage, toDamage, doubled }: Situation, table: Table, rules: AttackRules): number {
  const least = strike.weapon ? 1 : rules.leastFromFists;
  let total = Math.max(least, rollFormula(table, damage, "damage", strike.attacker) + sumOf(toDamage));
  table.note?.({
    rule: strike.weapon ? rules.damage : rules.fists,
    say: "damage",
    who: strike.attacker.id,
    whom: strike.target?.id,
    roll: { total, modifiers: [...modify([], "dice", damage.flat), ...toDamage] },
  });
  for (const rule of doubled) {
    total *= 2;
    table.note?.({ rule, say: "damageDoubledTo", who: strike.attacker.id, values: { amount: total } });
  }
  return total;
}

export function strikeD20(situation: Situation, table: Table, rules = RULES): number | null {
  const { attacker, target, weapon } = situation.strike;
  if (situation.automatic) {
    table.note?.({
      rule: situation.automatic,
      say: "attack.automatic",
      who: attacker.id,
      whom: target?.id,
      values: weapon ? { item: weapon.name } : {},
      tone: "good",
    });
    return rollDamage(situation, table, rules);
  }
  const { advantage: rule } = situation;
  if (rule) table.note?.({ rule, say: "hasAdvantage", who: attacker.id, values: { term: `AFFRAY.Rule.${rule}` } });
  const die = table.roll(attackDice(situation), "attack", attacker);
  const total = die + sumOf(situation.toHit);
  table.note?.(attackNote(situation, rules.attack, die, total));
  return hits(die, total, situation.defence) ? rollDamage(situation, table, rules) : null;
}
