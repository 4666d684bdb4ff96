import type { Saying } from "./note";

export interface Objection extends Saying {
  /** Who may go ahead regardless. Without it, nobody may. With "ask", a player may ask the GM's leave. */
  readonly waiver?: "anyone" | "ask" | "gm" | undefined;
}

/** A command that the rules will not carry out. The draft is thrown away, so nothing changes. */
export class Refusal extends Error {
  constructor(readonly objection: Objection) {
    super(objection.say);
  }
}

export function refuse(objection: Objection): never {
  throw new Refusal(objection);
}

/** Refuses anything but a whole number from `min` to `max`. `what` is a language key under AFFRAY.Term. */
export function within(what: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  return refuse({ say: "outOfRange", values: { term: what, value: String(value), min, max } });
}

/** Runs something that may be refused, and gives back the objection in place of throwing it. */
export function objectionTo(attempt: () => unknown): Objection | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.objection;
    throw error;
  }
}
