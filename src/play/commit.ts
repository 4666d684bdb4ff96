import { maxBy, uniqBy } from "es-toolkit";
import type { Write } from "../data/chat/card";
import { DATA_FORMAT } from "../data/settings";
import type { Operation } from "../platform/operations";
import { actionFor } from "../rules/actions";
import type { CardRecord } from "../rules/actions/action";
import { needsAim } from "../rules/actions/amend";
import { isOnCreature } from "../rules/ledger/ledger";
import { refuse } from "../rules/table/refusal";
import { cardMessage, lastWriter } from "./card-record";
import { ridesOnCard } from "./carry-over";
import { rollData } from "./dice";
import { look } from "./draft";
import { messageData, promptsKeptFrom, type MessageData } from "./message-data";
import type { Run } from "./run";
import { castOf, isPublic } from "./secrecy";
import { asWrites, notLanded, store } from "./writes";

function post(run: Run, cards: readonly (MessageData & { _id?: string })[]): Operation[] {
  const shared = {
    kind: run.request.command.kind,
    combat: run.draft.fight?.id ?? "",
    chassis: run.draft.rules.chassis.id,
  };
  const data = cards.map((card) => ({
    _id: foundry.utils.randomID(),
    ...card,
    type: "card",
    system: { ...shared, ...card.system },
  }));
  return data.length > 0 ? [{ action: "create", documentName: "ChatMessage", data, keepId: true }] : [];
}

function newCard(run: Run, writes: readonly Write[]): Operation[] {
  const { draft, request, notes } = run;
  if (notes.length === 0) return [];
  const data = messageData(run, notes);
  const waits = draft.blows.length > 0 && (draft.withholding || needsAim(draft));
  const { undoable } = actionFor(request.command.kind);
  // Only undo needs the old values of a whole round's order.
  const changes = writes.map((write) => (undoable || write.account !== "fight" ? write : { ...write, before: {} }));
  const opened = writes.find(({ account, id }) => account === "thread" && id === request.id);
  const thread = opened ? { thread: opened.after, threadRevision: 1 } : {};
  const system = { ...data.system, ...thread, blows: draft.blows, changes, multiplier: waits ? null : 1 };
  return post(run, [{ ...data, _id: request.id, system }, ...promptsKeptFrom(run, data.whisper)]);
}

/** The rolls stay on the card, and what came of them is replaced. */
function amendedCard(run: Run, { id, ...record }: CardRecord, amendment: readonly Write[]): Operation[] {
  const message = cardMessage(id);
  const outcome = record.multiplier ? run.notes.map((note) => ({ ...note, outcome: true })) : [];
  const notes = [...message.system.notes.filter((note) => !note.outcome), ...outcome];
  const cast = uniqBy([...message.system.cast, ...castOf(run.draft, outcome)], (entry) => entry.id);
  const updates = [{ _id: id, system: { ...record, notes, cast, amendment } }];
  const prompts = promptsKeptFrom(
    { ...run, notes: outcome },
    message.whisper.filter((user) => user !== null),
  );
  return [{ action: "update", documentName: "ChatMessage", updates }, ...post(run, prompts)];
}

/** Secret dice are in no message, so Dice So Nice is asked to show them to the GMs alone. */
function showSecretDice({ draft, notes }: Run): void {
  if (!game.dice3d || !game.user.isGM) return;
  const cast = castOf(draft, notes);
  const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
  for (const note of notes) {
    if (!note.roll || isPublic(note, cast)) continue;
    for (const data of rollData(note.roll))
      void game.dice3d.showForRoll(Roll.fromData(data), game.user, true, gms, false);
  }
}

export function mustKnowFormat(): void {
  if (game.settings.get("affray", "dataFormat") > DATA_FORMAT) refuse({ say: "worldIsNewer" });
}

/** Writes a finished run: its card, and every change as an absolute value. */
export async function commit(run: Run): Promise<void> {
  mustKnowFormat();
  const { draft, request } = run;
  const all = asWrites(draft.ledger.changes(), draft.combat);
  const writes = draft.amended || run.notes.length === 0 ? all : all.filter((write) => !ridesOnCard(write));
  await store(draft, writes, draft.amended ? amendedCard(run, draft.amended, all) : newCard(run, all));
  const missed = notLanded(writes, draft.combat);
  if (missed.length > 0) {
    // A module's hook has cancelled a write. A card must not claim what did not happen.
    if (missed.length === writes.length) await game.messages.get(request.id)?.delete();
    refuse({ say: "writeCancelled" });
  }
  showSecretDice(run);
}

/** Commits run one at a time, so only the card that a GM wrote last can have been cut short. */
export async function finishLastCommit(): Promise<void> {
  const cards = game.messages.contents.flatMap((message) =>
    message.is("card") && lastWriter(message)?.isGM && message.system.changes.length + message.system.revision > 0
      ? message
      : [],
  );
  const card = maxBy(cards.toReversed(), (message) => message._stats.modifiedTime ?? 0)?.system;
  if (!card) return;
  const combat = game.combats.get(card.combat) ?? null;
  const roundLanded = (writes: readonly Write[]): boolean => !writes.some(({ account }) => account === "fight");
  const all = card.revision > 0 ? card.amendment : card.changes;
  const missing = notLanded(all, combat);
  // A round's time travels with its update, so by itself it is a clock that someone has since put back.
  const writes = missing.filter(({ account }) => account !== "clock" || roundLanded(all) === roundLanded(missing));
  if (writes.length === 0) return;
  mustKnowFormat();
  const draft = look(combat);
  if (card.chassis !== draft.rules.chassis.id) return;
  for (const write of writes) {
    if (isOnCreature(write)) draft.creature(write.id);
    if (write.account === "thread") draft.thread(write.id);
    Object.assign(draft.ledger.find(write.account, write.id) ?? {}, structuredClone(write.after));
  }
  await store(draft, writes, []);
}
