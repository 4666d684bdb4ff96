import type { CastEntry } from "../data/chat/card";
import { sideOf, membersOf } from "../rules/fight/fight";
import type { Note, Saying } from "../rules/table/note";
import type { LiveDraft } from "./draft";
import { owns } from "./figures";

function subjectsOf({ who, whom, side }: Saying): string[] {
  return [who, whom, side].filter((id) => id !== undefined);
}

/** The names that a card needs, as the table knows them now. A side is hidden when all of it is. */
export function castOf({ figures, fight }: LiveDraft, notes: readonly Note[]): CastEntry[] {
  return [...new Set(notes.flatMap(subjectsOf))].flatMap((id) => {
    const figure = figures.get(id);
    if (figure) return { id, name: figure.name, hidden: figure.hidden };
    if (!fight) return [];
    return { id, name: sideOf(fight.state, id).name, hidden: membersOf(fight, id).every(({ hidden }) => hidden) };
  });
}

function hiddenIn(note: Note, cast: readonly CastEntry[]): string[] {
  return subjectsOf(note).filter((id) => cast.some((entry) => entry.id === id && entry.hidden));
}

export function isPublic(note: Note, cast: readonly CastEntry[]): boolean {
  return !note.secret && hiddenIn(note, cast).length === 0;
}

export function mayRead(user: User.Implementation, note: Note, cast: readonly CastEntry[]): boolean {
  return user.isGM || (!note.secret && hiddenIn(note, cast).every((id) => owns(user, id)));
}

/** Armour class, hit points and morale are for the GM and the creature's owners. */
export function mayReadAside(user: User.Implementation, { who }: Saying): boolean {
  return user.isGM || (who !== undefined && owns(user, who));
}
