import type { Extra } from "../ruleset/parts";

export interface Timer {
  readonly id: string;
}

export const turnTimers: Extra = { id: "south-house/turn-timers", slot: "extra" };
