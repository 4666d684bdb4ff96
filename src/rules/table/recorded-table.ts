import { countFace, type Dice } from "./formula";
import type { Note, Thrown } from "./note";
import { refuse } from "./refusal";
import type { DiceCall, Roller, Table } from "./table";

export interface DiceWanted extends Dice {
  readonly purpose: string;
  /** The creature whose player rolls, or null for the GM. */
  readonly by: string | null;
}

export interface Throw extends DiceWanted {
  readonly faces: readonly number[];
}

/** Every die thrown for one command. It is plain JSON, so it crosses the network and survives a reload. */
export type Tape = readonly Throw[];

/** Suspends a rule: roll these dice, add them to the tape, and run the rule again from the start. */
export class OutOfDice extends Error {
  constructor(readonly wanted: readonly DiceWanted[]) {
    super("The tape has run out");
  }
}

function wantedFor({ dice, purpose, roller }: DiceCall): DiceWanted {
  return { ...dice, purpose, by: roller?.id ?? null };
}

function keyOf({ purpose, by, count, sides }: DiceWanted): string {
  return `${purpose} ${by} ${count}d${sides}`;
}

function isPossible({ count, sides, faces }: Throw): boolean {
  return faces.length === count && faces.every((face) => Number.isInteger(face) && face >= 1 && face <= sides);
}

/**
 * Live play. A throw answers only a call with the same purpose, roller and dice, so when the world has moved on
 * since the tape was made, the rule asks again and never takes a die that was meant for something else.
 */
export class RecordedTable implements Table {
  readonly notes: Note[] = [];
  readonly #unused = new Map<string, Throw[]>();
  #unnoted: Thrown[] = [];

  constructor(tape: Tape) {
    for (const entry of tape) {
      if (!isPossible(entry)) refuse({ say: "impossibleDice" });
      const alike = this.#unused.get(keyOf(entry));
      if (alike) alike.push(entry);
      else this.#unused.set(keyOf(entry), [entry]);
    }
  }

  roll(dice: Dice, purpose: string, roller: Roller): number {
    const wanted = wantedFor({ dice, purpose, roller });
    const entry = this.#unused.get(keyOf(wanted))?.shift();
    if (!entry) throw new OutOfDice([wanted]);
    this.#unnoted.push({ ...dice, faces: entry.faces });
    return entry.faces.reduce((soFar, face) => countFace(dice, soFar, face), 0);
  }

  gather(calls: readonly DiceCall[]): void {
    const claimed = new Map<string, number>();
    const missing = calls.map(wantedFor).filter((wanted) => {
      const key = keyOf(wanted);
      const claim = (claimed.get(key) ?? 0) + 1;
      claimed.set(key, claim);
      return claim > (this.#unused.get(key)?.length ?? 0);
    });
    if (missing.length > 0) throw new OutOfDice(missing);
  }

  rehearse(rolls: readonly ((table: Table) => unknown)[]): void {
    const scratch = new RecordedTable([...this.#unused.values()].flat());
    const missing = rolls.flatMap((roll) => {
      try {
        roll(scratch);
        return [];
      } catch (error) {
        if (error instanceof OutOfDice) return error.wanted;
        throw error;
      }
    });
    if (missing.length > 0) throw new OutOfDice(missing);
  }

  note(note: Note): void {
    if (!note.roll) {
      this.notes.push(note);
      return;
    }
    this.notes.push({ ...note, roll: { ...note.roll, thrown: this.#unnoted } });
    this.#unnoted = [];
  }
}
