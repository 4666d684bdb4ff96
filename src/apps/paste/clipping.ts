import { corrected, type Corrections } from "../../import/corrections";
import type { Monster } from "../../import/monster";
import { findMonsters, MOST_BYTES, type Overrides, type Reader } from "../../import/read";

export interface Choices extends Corrections, Overrides {
  readonly unticked?: boolean;
}

export interface Entry {
  /** Tells it from the others while the text round it is edited. */
  readonly key: string;
  readonly reader: Reader;
  readonly choices: Choices;
  /** As printed, and as corrected. */
  readonly read: Monster;
  readonly monster: Monster;
}

/** Pasted text, the monsters in it, and what the user has chosen for each. */
export class Clipping {
  text = "";
  tooLong = false;
  entries: Entry[] = [];
  /** For every block that has none of its own. */
  overrides: Overrides = {};
  readonly #choices = new Map<string, Choices>();

  get ticked(): Monster[] {
    return this.entries.filter(({ choices }) => !choices.unticked).map(({ monster }) => monster);
  }

  #entry(key: string, reader: Reader): Entry {
    const choices = this.#choices.get(key) ?? {};
    const { dialect = this.overrides.dialect, acDirection = this.overrides.acDirection } = choices;
    const read = reader({ dialect, acDirection });
    return { key, reader, choices, read, monster: corrected(read, choices, { acDirection }) };
  }

  read(text: string): void {
    this.text = text;
    this.tooLong = new Blob([text]).size > MOST_BYTES;
    const seen = new Map<string, number>();
    this.entries = (this.tooLong ? [] : findMonsters(text)).map((reader) => {
      const block = reader({}).text;
      const copy = (seen.get(block) ?? 0) + 1;
      seen.set(block, copy);
      return this.#entry(`${copy} ${block}`, reader);
    });
  }

  choose(index: number, choices: Choices): void {
    const entry = this.entries[index];
    if (!entry) return;
    this.#choices.set(entry.key, { ...entry.choices, ...choices });
    this.entries[index] = this.#entry(entry.key, entry.reader);
  }

  /** Replaces what was chosen for single blocks too. */
  chooseForAll(overrides: Overrides): void {
    this.overrides = { ...this.overrides, ...overrides };
    for (const [key, choices] of this.#choices) this.#choices.set(key, { ...choices, ...overrides });
    this.entries = this.entries.map(({ key, reader }) => this.#entry(key, reader));
  }
}
