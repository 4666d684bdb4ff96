import { emit, listen, TAB } from "./socket";

// Foundry picks one GM, but that GM may have several tabs, even on several devices. They settle among themselves
// which one holds the chair: a tab asks, and takes it if no other answers.

/** Longer than a slow round trip between two tabs. */
const ANSWER_MS = 1500;

let seated = false;
let asking: { readonly answer: Promise<boolean>; readonly settle: (won: boolean) => void } | null = null;
let onSeated = (): void => undefined;

function ask(): Promise<boolean> {
  let settle = (_won: boolean): void => undefined;
  const answer = new Promise<boolean>((resolve) => {
    const timer = setTimeout(() => {
      settle(true);
    }, ANSWER_MS);
    settle = (won): void => {
      clearTimeout(timer);
      asking = null;
      seated = won;
      if (won) onSeated();
      resolve(won);
    };
  });
  asking = { answer, settle };
  emit("whoHasChair", game.user);
  return answer;
}

/** Whether this tab is the one that writes for the whole table. A tab on standby asks afresh, in case the other has gone. */
export async function holdsChair(): Promise<boolean> {
  if (!game.users.activeGM?.isSelf) return false;
  return seated || (asking?.answer ?? ask());
}

/** Does a job on the one tab that holds the chair, and nowhere else. */
export async function inChair(job: () => Promise<unknown>): Promise<void> {
  if (await holdsChair()) await job();
}

export function watchChair(whenSeated: () => void): void {
  onSeated = whenSeated;
  listen("whoHasChair", (_body, sender, tab) => {
    if (!sender.isSelf) return;
    if (seated || (asking && TAB < tab)) emit("chairTaken", game.user);
    else asking?.settle(false);
  });
  listen("chairTaken", (_body, sender) => {
    if (sender.isSelf) asking?.settle(false);
  });
  // While this tab was cut off, another may have taken over.
  game.socket.on("disconnect", () => {
    asking?.settle(false);
    seated = false;
  });
}
