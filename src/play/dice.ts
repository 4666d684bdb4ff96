import { countFace, writeDice } from "../rules/table/formula";
import { sumOf, type NotedRoll, type Thrown } from "../rules/table/note";
import { OutOfDice, RecordedTable, type DiceWanted, type Throw } from "../rules/table/recorded-table";
import type { Table } from "../rules/table/table";

/** One Roll for them all, so that someone with real dice is asked once. Which dice count is left to the rules. */
export async function throwDice(wanted: readonly DiceWanted[], allowInteractive: boolean): Promise<Throw[]> {
  const roll = new Roll(wanted.map(({ count, sides }) => writeDice({ count, sides })).join(" + "));
  const { dice } = await roll.evaluate({ allowInteractive });
  return wanted.map((call, index) => ({ ...call, faces: dice[index]?.results.map(({ result }) => result) ?? [] }));
}

/** Runs a rule that posts no card and asks nobody for dice. */
export async function rollOffTheRecord<Result>(rule: (table: Table) => Result): Promise<Result> {
  const tape: Throw[] = [];
  for (;;) {
    try {
      return rule(new RecordedTable(tape));
    } catch (error) {
      if (!(error instanceof OutOfDice)) throw error;
      tape.push(...(await throwDice(error.wanted, false)));
    }
  }
}

export function valueOf(thrown: Thrown): number {
  return thrown.faces.reduce((soFar, face) => countFace(thrown, soFar, face), 0);
}

/** Whether the die at this index counts towards the total. */
export function isKept(thrown: Thrown, index: number): boolean {
  return !thrown.keep || thrown.faces.indexOf(valueOf(thrown)) === index;
}

function dieTerm(thrown: Thrown): object {
  const { count, sides, keep, faces } = thrown;
  const results = faces.map((result, index) =>
    isKept(thrown, index) ? { result, active: true } : { result, active: false, discarded: true },
  );
  const modifiers = keep ? [keep === "highest" ? "kh" : "kl"] : [];
  return { class: "Die", options: {}, evaluated: true, number: count, faces: sides, modifiers, results };
}

function operatorTerm(operator: string): object {
  return { class: "OperatorTerm", options: {}, evaluated: true, operator };
}

/** A noted roll as a message stores it, for Dice So Nice and for modules. It is made from the checked faces alone. */
export function rollData({ thrown = [], modifiers }: NotedRoll): Roll.Data[] {
  if (thrown.length === 0) return [];
  const flat = sumOf(modifiers);
  const terms = thrown.flatMap((dice, index) => (index > 0 ? [operatorTerm("+"), dieTerm(dice)] : dieTerm(dice)));
  const sign = flat < 0 ? "-" : "+";
  if (flat)
    terms.push(operatorTerm(sign), { class: "NumericTerm", options: {}, evaluated: true, number: Math.abs(flat) });
  const formula = thrown.map(writeDice).join(" + ") + (flat ? ` ${sign} ${Math.abs(flat)}` : "");
  const total = thrown.reduce((sum, dice) => sum + valueOf(dice), flat);
  return [{ class: "Roll", options: {}, dice: [], formula, terms, total, evaluated: true } as unknown as Roll.Data];
}
