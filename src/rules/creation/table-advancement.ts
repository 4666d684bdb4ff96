import { atLevel, type ClassLevel, type ClassTable } from "../d20/classes";
import { SAVES } from "../d20/saves";
import type { D20Stats } from "../d20/stats";
import { capOf } from "../labyrinth/level-caps";
import { modify, type Note } from "../table/note";
import type { Advancement, Gain } from "./level-up";

const RULE = "d20/hit-dice";
const LAST_HIT_DIE = 9;

/** A die and CON for each of nine levels, and a fixed number without CON after that. */
export function tableGain(table: ClassTable, level: number, conModifier: number): Gain {
  const gain = { rule: RULE, dice: null, least: 1, raised: "growth.atLeastOne" };
  if (level > LAST_HIT_DIE) return { ...gain, modifiers: [{ label: "afterNinth", value: table.hpAfterNine }] };
  const con = modify([], "con", conModifier);
  if (level === 1 && table.fullFirstDie)
    return { ...gain, modifiers: [{ label: "fullDie", value: table.hitDie }, ...con] };
  return { ...gain, dice: { count: 1, sides: table.hitDie }, modifiers: con };
}

function changesBetween(old: ClassLevel, now: ClassLevel): Note[] {
  const attack = { say: "growth.attack", values: { signed: now.attack, thac0: 19 - now.attack } };
  const saves = SAVES.filter((save) => now.saves[save] !== old.saves[save]).map((term) => ({
    say: "growth.save",
    values: { term, from: old.saves[term], to: now.saves[term] },
  }));
  const spells = now.slots.flatMap((to, index) => {
    const from = old.slots[index] ?? 0;
    return from === to ? [] : { say: "growth.spells", values: { level: index + 1, from, to } };
  });
  return [...(now.attack === old.attack ? [] : [attack]), ...saves, ...spells];
}

export function tableAdvancement(table: ClassTable, { level, modifiers }: D20Stats): Advancement {
  return {
    rule: RULE,
    top: capOf(table),
    nextXp: atLevel(table, level + 1).xp,
    gain: (each) => tableGain(table, each, modifiers.con),
    changes: (from, to) => changesBetween(atLevel(table, from), atLevel(table, to)),
  };
}
