import type { Objection } from "../rules/table/refusal";
import { holdsChair } from "./chair";
import { idOfRequest, referee } from "./referee";
import type { Request } from "./request";
import { emit, listen } from "./socket";

const RESEND_MS = 1000;
/** After this many unanswered tries the request is left in the chat log, and the player is told that it waits. */
const TRIES = 4;

export interface Verdict {
  readonly objection: Objection | null;
}

const awaited = new Map<string, { heard: boolean; resolve(verdict: Verdict): void }>();

/** Sends a request to the GM's chair and waits for the verdict. Null means that no GM answered. */
export async function sendToGm(request: Request): Promise<Verdict | null> {
  const waiting = { heard: false, resolve: (_verdict: Verdict): void => undefined };
  const verdict = new Promise<Verdict>((resolve) => (waiting.resolve = resolve));
  awaited.set(request.id, waiting);
  try {
    for (let silent = 0; silent < TRIES; silent = waiting.heard ? 0 : silent + 1) {
      if (await holdsChair()) return { objection: await referee(request, game.user) };
      const gm = game.users.activeGM;
      if (!gm) return null;
      waiting.heard = false;
      emit("request", gm, request);
      const answer = await Promise.race([
        verdict,
        new Promise<null>((resolve) => setTimeout(resolve, RESEND_MS, null)),
      ]);
      if (answer) return answer;
    }
    return null;
  } finally {
    awaited.delete(request.id);
  }
}

async function serve(request: unknown, sender: User.Implementation): Promise<void> {
  const id = idOfRequest(request);
  if (!id || !(await holdsChair())) return;
  emit("heard", sender, { id });
  emit("verdict", sender, { id, objection: await referee(request, sender) });
}

export function openRelay(): void {
  listen("request", (body, sender) => void serve(body, sender));
  listen("heard", (body, sender) => {
    const waiting = sender.isGM ? awaited.get(idOfRequest(body) ?? "") : undefined;
    if (waiting) waiting.heard = true;
  });
  listen("verdict", (body, sender) => {
    if (sender.isGM) awaited.get(idOfRequest(body) ?? "")?.resolve(body as Verdict);
  });
}
