import type { Assumption, Monster } from "./monster";

/** Gives the words for a language key under AFFRAY.Import. */
export type Say = (key: string, values?: Assumption["values"]) => string;

/** What a GM should check about a monster, a sentence a line. */
export function caveats({ missing, assumed, unread }: Monster, say: Say): string[] {
  const fields = missing.map((essential) => say(`Field.${essential}`)).join(", ");
  return [
    ...(fields ? [say("missing", { fields })] : []),
    ...assumed.map((assumption) => say(`Assumed.${assumption.say}`, assumption.values)),
    ...unread.map((text) => say("unread", { text })),
  ];
}
