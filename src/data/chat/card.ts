import type { Blow } from "../../rules/core/blows";
import type { Change } from "../../rules/ledger/ledger";
import type { Note } from "../../rules/table/note";
import { flag, group, json, list, text, whole } from "../fields";

/** A change, with the revision that its document had when the change was worked out. */
export interface Write extends Change {
  readonly at: number;
}

/** A creature or a side, as it was known when the card was posted. */
export interface CastEntry {
  readonly id: string;
  readonly name: string;
  readonly hidden: boolean;
}

export function toldFields() {
  return { notes: list(json<Note>()), cast: list(group({ id: text(), name: text(), hidden: flag() })) };
}

function cardFields() {
  return {
    kind: text(),
    combat: text(),
    chassis: text(),
    ...toldFields(),
    blows: list(json<Blow>()),
    aimedAt: list(text()),
    /** What the card did, for undo, and for finishing the job if the GM drops half-way. */
    changes: list(json<Write>()),
    /** What its latest amendment had to write. */
    amendment: list(json<Write>()),
    /** The state of what this card opened and later cards carry on, and a count of the changes to it. */
    thread: json<Record<string, unknown>>(),
    threadRevision: whole(0, { min: 0 }),
    multiplier: new foundry.data.fields.NumberField({ required: true, nullable: true, initial: 1 }),
    revision: whole(0, { min: 0 }),
  };
}

export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardFields>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof cardFields> {
    return cardFields();
  }
}
