import type { Extra } from "../ruleset/parts";

export const warbandsTurn: Extra = { id: "warbands/turn", slot: "extra" };
