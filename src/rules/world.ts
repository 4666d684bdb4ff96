import type { Blow } from "./core/blows";
import type { Fight } from "./fight/fight";
import type { Rules } from "./ruleset/parts";
import { refuse, type Objection } from "./table/refusal";

/** The mutable draft that one command works on. */
export interface World {
  readonly rules: Rules;
  readonly fight: Fight | null;
  /** World time in seconds. */
  readonly clock: { time: number };
  /** Names the command in progress. */
  readonly stamp: string;
  /** Every blow dealt so far, kept so that a card can halve, double or aim them later. Null in forecasts. */
  readonly blows: Blow[] | null;
  /** Blows are recorded and not landed, because the GM confirms them first. */
  readonly withholding: boolean;
  /** Whether the person acting has seen this objection, may waive it, and has. */
  waives(objection: Objection): boolean;
}

/** What the person acting has chosen to go ahead with, and on whose authority. */
export interface Insistence {
  /** The objections waived, each by what it says. */
  readonly insisted: readonly string[];
  readonly byGm: boolean;
  /** A GM has given this player leave. */
  readonly allowed: boolean;
}

export function isWaived({ say, waiver }: Objection, { insisted, byGm, allowed }: Insistence): boolean {
  if (waiver === "ask" && allowed) return true;
  return waiver !== undefined && insisted.includes(say) && (waiver === "anyone" || byGm);
}

/** Objects to an action that someone may insist on. */
export function demur(world: World, objection: Objection): void {
  if (!world.waives(objection)) refuse(objection);
}
