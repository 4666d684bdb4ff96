import type { Extra } from "../ruleset/parts";

export const runningAway: Extra = { id: "labyrinth/running-away", slot: "extra" };
