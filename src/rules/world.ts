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

/** Objects to an action that someone may insist on. */
export function demur(world: World, objection: Objection): void {
  if (!world.waives(objection)) refuse(objection);
}
