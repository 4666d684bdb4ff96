import { Semaphore } from "es-toolkit";
import * as v from "valibot";
import { Refusal, refuse, type Objection } from "../rules/table/refusal";
import { commit } from "./commit";
import { owns } from "./figures";
import { readRequest, requestId } from "./request";
import { runWithDice } from "./run";

const REMEMBERED = 1000;
const queue = new Semaphore(1);
const verdicts = new Map<string, Promise<Objection | null>>();

/** Runs jobs one at a time, so that each reads what the one before it wrote. A job must never wait for a person. */
export async function inTurn(job: () => Promise<void>): Promise<Objection | null> {
  await queue.acquire();
  try {
    await job();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.objection;
    console.error(error);
    return { say: "failed", values: { reason: error instanceof Error ? error.message : String(error) } };
  } finally {
    queue.release();
  }
}

async function carryOut(input: unknown, sender: User.Implementation, allowed: boolean): Promise<void> {
  const request = { ...readRequest(input), allowed };
  if (game.messages.has(request.id)) return;
  const rollers = new Set(request.tape.map(({ by }) => by));
  if (!sender.isGM && [...rollers].some((by) => by === null || !owns(sender, by))) refuse({ say: "notYourDice" });
  await commit(await runWithDice(request, sender, () => true, false));
}

export function idOfRequest(input: unknown): string | null {
  return v.is(v.object({ id: requestId }), input) ? input.id : null;
}

/**
 * Checks a request, runs its rule again on the documents as they now are, and writes the difference. The same
 * request any number of times is carried out once. Resolves to the objection, or to null when it is done.
 */
export function referee(input: unknown, sender: User.Implementation, allowed = false): Promise<Objection | null> {
  const key = `${sender.id} ${idOfRequest(input)}`;
  const verdict = verdicts.get(key) ?? inTurn(() => carryOut(input, sender, allowed));
  verdicts.set(key, verdict);
  for (const old of verdicts.keys()) {
    if (verdicts.size <= REMEMBERED) break;
    verdicts.delete(old);
  }
  return verdict;
}
