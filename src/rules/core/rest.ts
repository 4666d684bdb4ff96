import { DAY } from "../agrimoor/waking";
import type { Creature } from "../creature";
import type { BasePart } from "../ruleset/parts";
import type { Table } from "../table/table";
import { healByTheDay } from "./daily-healing";

/** What a rest is counted in. */
export interface Period {
  /** Names its words in the language files. */
  readonly unit: string;
  readonly seconds: number;
  /** The longest rest, in these periods. */
  readonly most: number;
}

export const BY_THE_DAY: Period = { unit: "day", seconds: DAY, most: 3650 };

/** One creature's share in a rest. */
export interface Stay {
  readonly creature: Creature;
  /** The periods that it spent awake and undisturbed, counted from 1. There is at least one. */
  readonly unbroken: readonly number[];
  /** Those that it paid to spend at the bathhouse. */
  readonly bathed: ReadonlySet<number>;
}

export interface HealingPart extends BasePart {
  readonly slot: "healing";
  readonly period: Period;
  /** Whether a creature is unconscious only for want of rest, and so rests all the same. */
  isSpent?(creature: Creature): boolean;
  /** Gives back whatever rest gives back. It has the whole party, so that their dice can be asked for together. */
  recover(stays: readonly Stay[], table: Table): void;
}

const RULE = "core/rest";

export const rest: HealingPart = {
  id: RULE,
  slot: "healing",
  requires: ["smallHitPoints"],
  provides: ["restByTheDay"],
  period: BY_THE_DAY,
  recover(stays, table): void {
    healByTheDay(RULE, stays, () => ({ dice: { count: 1, sides: 3 }, con: 0 }), table);
  },
};
