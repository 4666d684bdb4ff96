import type { Creature, Power } from "../creature";
import { modify, type Modifier } from "../table/note";
import type { Table } from "../table/table";
import { attributeFor, noteCritical, percentileOf, rollCheck, targetFor } from "./check";
import { setFatigue } from "./fatigue";

const RULE = "warbands/casting";
const MANA_A_LEVEL = 5;

export function manaOf(caster: Creature): number {
  return Math.max(0, percentileOf(caster).maxMana - caster.affairs.manaSpent);
}

export function setMana(caster: Creature, mana: number): void {
  caster.affairs.manaSpent = percentileOf(caster).maxMana - mana;
}

export function targetToCast(caster: Creature, { difficulty = 0 }: Power): Modifier[] {
  return modify(targetFor(caster, attributeFor(caster, "spellcasting"), "spellcasting"), "difficulty", -difficulty);
}

/** warbands/overcasting: one level for each 5 mana short, rounded up. */
export function fatigueFrom(caster: Creature, cost: number): number {
  return Math.ceil(Math.max(0, cost - manaOf(caster)) / MANA_A_LEVEL);
}

function spendMana(caster: Creature, cost: number, table: Table): void {
  if (cost === 0) return;
  const who = caster.id;
  const levels = fatigueFrom(caster, cost);
  const before = manaOf(caster);
  const after = Math.max(0, before - cost);
  setMana(caster, after);
  table.note?.({
    rule: levels > 0 ? "warbands/overcasting" : RULE,
    say: levels > 0 ? "mana.overcast" : "mana.spent",
    who,
    values: { cost, short: cost - before },
    aside: { say: "mana.change", who, values: { before, after, max: percentileOf(caster).maxMana } },
  });
  setFatigue(caster, caster.affairs.fatigue + levels, table);
}

/** Success costs the full mana, and failure half. Returns what the effect is multiplied by: a critical doubles it. */
export function cast(caster: Creature, power: Power, table: Table): number {
  const { mana = 0, effect } = power;
  const checked = rollCheck(caster, targetToCast(caster, power), { rule: RULE, say: "casting" }, table);
  noteCritical(caster, checked, effect === "none" ? "check" : "spell", table);
  spendMana(caster, checked.passed ? mana : Math.floor(mana / 2), table);
  if (!checked.passed) return 0;
  return checked.critical ? 2 : 1;
}
