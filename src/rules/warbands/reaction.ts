import type { Extra } from "../ruleset/parts";

export interface IncomingHit {
  readonly id: string;
}

export const reaction: Extra = { id: "warbands/reaction", slot: "extra" };
