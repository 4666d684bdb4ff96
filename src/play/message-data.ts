import type { CastEntry } from "../data/chat/card";
import type { RollMode } from "../platform/roll-mode";
import { actionFor } from "../rules/actions";
import type { Note } from "../rules/table/note";
import { rollData } from "./dice";
import { owns } from "./figures";
import type { Run } from "./run";
import { castOf, isPublic, mayRead } from "./secrecy";
import { t } from "./words";

export interface MessageData {
  readonly author: string;
  readonly speaker: object;
  readonly whisper: string[];
  readonly blind: boolean;
  readonly rolls: string[];
  readonly sound?: string;
  readonly system: { readonly notes: readonly Note[]; readonly cast: readonly CastEntry[] };
}

function idsOf(users: readonly User.Implementation[]): string[] {
  return users.flatMap(({ id }) => id ?? []);
}

/** An empty list is everyone. A self roll that changes the world is the GM's business too. */
function whisperFor(mode: RollMode, { draft }: Run): string[] {
  if (mode === "public") return [];
  const { user } = draft.acting;
  const alone = mode === "self" && draft.ledger.changes().length === 0;
  return idsOf(game.users.filter((other) => (other.isGM && !alone) || (other === user && mode !== "blind")));
}

function speakerFor({ draft, request }: Run, notes: readonly Note[]): object {
  const attackers = new Set(notes.flatMap(({ nth, who, whom }) => (nth !== undefined && whom ? [who] : [])));
  if (attackers.size > 1) return { alias: t("Mob.title") };
  const [first] = notes;
  const personal = first?.side === undefined && !actionFor(request.command.kind).open;
  const figure = personal ? draft.figures.get(first?.who ?? "") : undefined;
  if (!figure) return { alias: t(draft.fight ? "TheFight" : "TheTable") };
  const { actor, token, name } = figure;
  return { actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null, alias: name };
}

/**
 * A message that tells these notes to those who may read them. Only dice that everyone may see go in `rolls`: a
 * whisper with rolls leaves a placeholder for the rest, and 3D dice would show the faces.
 */
export function messageData(run: Run, notes: readonly Note[]): MessageData {
  const { draft, request } = run;
  const cast = castOf(draft, notes);
  const open = notes.filter((note) => isPublic(note, cast));
  const mode = actionFor(request.command.kind).open ? "public" : request.mode;
  const readers = game.users.filter((user) => notes.some((note) => mayRead(user, note, cast)));
  const chosen = whisperFor(mode, run);
  const rolls = open.flatMap(({ roll }) => (roll ? rollData(roll) : [])).map((roll) => JSON.stringify(roll));
  const author = readers.includes(draft.acting.user as User.Stored) ? draft.acting.user : game.user;
  return {
    author: author.id ?? "",
    speaker: speakerFor(run, open.length > 0 ? open : notes),
    whisper: open.length > 0 ? chosen : idsOf(readers).filter((id) => chosen.length === 0 || chosen.includes(id)),
    blind: mode === "blind",
    rolls,
    ...(rolls.length > 0 ? { sound: CONFIG.sounds.dice } : {}),
    system: { notes, cast },
  };
}

/** A death save or a waiting hit must reach its player even when the blow was rolled in private, so it gets a card of its own. */
export function promptsKeptFrom(run: Run, whisper: readonly string[]): MessageData[] {
  if (whisper.length === 0) return [];
  const leftOut = game.users.filter((user) => !user.isGM && !whisper.includes(user.id));
  const notes = run.notes.filter(
    ({ offers, secret, who }) => offers?.length && !secret && who && leftOut.some((user) => owns(user, who)),
  );
  return notes.length > 0 ? [messageData({ ...run, request: { ...run.request, mode: "public" } }, notes)] : [];
}
