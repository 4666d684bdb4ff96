import { OutOfDice, RecordedTable, type DiceWanted, type Throw } from "../../../src/rules/table/recorded-table";
import { Refusal } from "../../../src/rules/table/refusal";
import type { Table } from "../../../src/rules/table/table";
import { mustHaveWords } from "./words";

/** The face of every die, in the order that they are asked for, or a seeded table to draw them from. */
export type Faces = readonly number[] | Table;

/**
 * Runs a rule as live play does: again from the start each time that it stops for dice. Scripted faces must be
 * exactly enough, and whatever the rule says must be in the language file.
 */
export function withDice<Result>(faces: Faces, rule: (table: Table) => Result) {
  const script = "roll" in faces ? [] : [...faces];
  function nextFace({ sides, purpose }: DiceWanted): number {
    const face = "roll" in faces ? faces.roll({ count: 1, sides }, purpose, null) : script.shift();
    if (face === undefined) throw new Error(`No face is scripted for the d${sides} of "${purpose}"`);
    return face;
  }

  const tape: Throw[] = [];
  for (;;) {
    try {
      const table = new RecordedTable(tape);
      const result = rule(table);
      if (script.length > 0) throw new Error(`These faces were never asked for: ${script.join(", ")}`);
      table.notes.forEach(mustHaveWords);
      return { result, tape, notes: table.notes };
    } catch (error) {
      if (error instanceof Refusal) mustHaveWords(error.objection);
      if (!(error instanceof OutOfDice)) throw error;
      for (const dice of error.wanted)
        tape.push({ ...dice, faces: Array.from({ length: dice.count }, () => nextFace(dice)) });
    }
  }
}
