import { d20Of, type Creature } from "../creature";
import { D20 } from "../table/formula";
import { modify, sumOf, type Modifier, type Saying } from "../table/note";
import type { Table } from "../table/table";

export const SAVES = ["death", "wands", "paralysis", "breath", "spells"] as const;
export type Save = (typeof SAVES)[number];
export type Saves = Readonly<Record<Save, number>>;

export type SaveFigures = readonly [number, number, number, number, number];

export function savesFrom([death, wands, paralysis, breath, spells]: SaveFigures, less = 0): Saves {
  return {
    death: death - less,
    wands: wands - less,
    paralysis: paralysis - less,
    breath: breath - less,
    spells: spells - less,
  };
}

/** Wands and spells are always magic. The other three are only when their cause is. */
export function isAlwaysMagic(save: Save): boolean {
  return save === "wands" || save === "spells";
}

export interface SaveCall {
  readonly save: Save;
  readonly magic: boolean;
  readonly modifiers: readonly Modifier[];
}

/** d20/saves: d20 at or over the save. WIS adds against magic. */
export function rollSave(
  creature: Creature,
  call: SaveCall,
  table: Table,
  saying?: Saying,
  target = d20Of(creature).saves[call.save],
): boolean {
  const { modifiers: abilities, bonus } = d20Of(creature);
  const modifiers = modify(modify([], "wis", call.magic ? abilities.wis : 0), "effects", bonus.saves);
  modifiers.push(...call.modifiers);
  const total = table.roll(D20, "save", creature) + sumOf(modifiers);
  const saved = total >= target;
  table.note?.({
    rule: saying?.rule ?? "d20/saves",
    say: `${saying?.say ?? "save"}.${saved ? "passed" : "failed"}`,
    who: creature.id,
    values: { ...saying?.values, term: call.save },
    tone: saved ? "good" : "bad",
    roll: { total, modifiers },
    aside: { say: "neededAtLeast", who: creature.id, values: { number: target } },
  });
  return saved;
}
