import { FRONT, toTheRight } from "../map/bearings";
import type { Extra } from "../ruleset/parts";
import { modify } from "../table/note";

const RULE = "labyrinth/charge";
const SHORTEST_CHARGE = 10;

/** A turn's movement that kept to a straight line. */
export interface Dash {
  readonly feet: number;
  /** Null when the map has not kept where it began. */
  readonly heading: number | null;
}

/** A charge ends with its target in front, so running past someone is not one. */
export function isCharge({ feet, heading }: Dash, bearing: number | null): boolean {
  const ahead = heading === null || bearing === null || Math.abs(toTheRight(heading, bearing)) <= FRONT;
  return feet >= SHORTEST_CHARGE && ahead;
}

/** A straight-line charge gives +1 to hit. */
export const charge: Extra = {
  id: RULE,
  slot: "extra",
  requires: ["smallHitPoints"],
  circumstances: [{ id: "charge", rule: RULE, only: "melee" }],
  adjust({ strike, toHit }): void {
    if (!strike.missile && strike.circumstances.includes("charge")) modify(toHit, "charge", 1);
  },
};
