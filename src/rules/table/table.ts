import type { Dice, Formula } from "./formula";
import type { Note } from "./note";

/** Whoever picks up the dice: a creature's player, or the GM when null. */
export type Roller = { readonly id: string } | null;

export interface DiceCall {
  readonly dice: Dice;
  readonly purpose: string;
  readonly roller: Roller;
}

/**
 * Where a rule gets its dice and leaves its notes. The optional members are absent in forecasts, so that
 * `table.note?.({...})` does not even build its argument there.
 */
export interface Table {
  roll(dice: Dice, purpose: string, roller: Roller): number;
  /** Announces rolls to come, so that people with real dice are asked once for all of them. */
  gather?(calls: readonly DiceCall[]): void;
  /** Tries these rolls in turn, using nothing up, and gathers the next dice that each of them lacks. */
  rehearse?(rolls: readonly ((table: Table) => unknown)[]): void;
  note?(note: Note): void;
}

/** The same table, with each note that is not an outcome marked as part of one attack among many. */
export function forAttack(table: Table, nth: number): Table {
  if (!table.note) return table;
  return {
    roll: (...call) => table.roll(...call),
    gather: (calls) => table.gather?.(calls),
    note: (note) => table.note?.(note.outcome ? note : { ...note, nth }),
  };
}

export function rollFormula(table: Table, formula: Formula, purpose: string, roller: Roller): number {
  if (formula.dice.length > 1) table.gather?.(formula.dice.map((dice) => ({ dice, purpose, roller })));
  let total = formula.flat;
  for (const dice of formula.dice) total += table.roll(dice, purpose, roller);
  return total;
}
