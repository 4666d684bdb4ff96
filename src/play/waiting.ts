import { isOnCreature } from "../rules/ledger/ledger";
import type { Objection } from "../rules/table/refusal";
import { cardMessage, lastWriter } from "./card-record";
import { commit } from "./commit";
import { announce } from "./hooks";
import { messageData } from "./message-data";
import { inTurn, referee } from "./referee";
import { readRequest, type Request } from "./request";
import { runOnce, type Run } from "./run";

function isOwnBusiness({ draft, wanted }: Run): boolean {
  if (wanted.length > 0 || (draft.amended && !cardMessage(draft.amended.id).isAuthor)) return false;
  return draft.ledger.changes().every((change) => isOnCreature(change) && draft.owns(draft.creature(change.id)));
}

/** The dice are shown, and nothing that would come of them, since none of it has happened. */
async function leaveInChat(run: Run): Promise<void> {
  const notes = run.notes.filter((note) => !note.outcome && !note.secret).map((note) => ({ ...note, offers: [] }));
  const data = messageData(run, notes);
  const whisper =
    notes.length > 0 ? data.whisper : game.users.filter((user) => user.isGM || user.isSelf).map(({ id }) => id);
  const message = { ...data, whisper, type: "request", system: { ...data.system, request: run.request } };
  await ChatMessage.implementation.create(message as unknown as ChatMessage.CreateData);
}

/** With no GM to answer, a player's own affairs go ahead, and the rest waits in the chat log. */
export async function goOnWithoutGm(request: Request): Promise<Objection | "waiting" | null> {
  const outcome = { waiting: false };
  const objection = await inTurn(async () => {
    if (game.messages.has(request.id)) return;
    const run = runOnce(request, game.user);
    // A GM who is connected and slow may yet carry it out, so only a table with none is acted for.
    outcome.waiting = game.users.activeGM !== null || !isOwnBusiness(run);
    await (outcome.waiting ? leaveInChat(run) : commit(run));
  });
  return objection ?? (outcome.waiting ? "waiting" : null);
}

/** Puts an action that oversteps a rule before the GMs. Its dice are rolled, and are shown once it is allowed. */
export async function askLeave(request: Request, asking: Objection): Promise<void> {
  const whisper = game.users.filter((user) => user.isGM || user.isSelf).map(({ id }) => id);
  const message = { whisper, speaker: { alias: game.user.name }, type: "request", system: { request, asking } };
  await ChatMessage.implementation.create(message as unknown as ChatMessage.CreateData);
}

const taken = new Set<string>();

/** Treats a waiting card as a request from its author, with every check that a live one gets. */
export async function takeUp(message: ChatMessage.Implementation): Promise<void> {
  const { id, author } = message;
  if (!id || !author || !message.is("request") || message.system.refusal || taken.has(id)) return;
  const { request, asking } = message.system;
  const allowed = message.system.allowed && Boolean(lastWriter(message)?.isGM);
  if (asking && !allowed) return;
  taken.add(id);
  const refusal =
    allowed || lastWriter(message) === author ? await referee(request, author, allowed) : { say: "cardEdited" };
  if (game.messages.has(id)) await (refusal ? message.update({ system: { refusal } }) : message.delete());
  if (!refusal) announce(readRequest(request), author);
  taken.delete(id);
}
