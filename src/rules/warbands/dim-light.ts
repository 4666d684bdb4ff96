import type { Extra } from "../ruleset/parts";

export const dimLight: Extra = { id: "warbands/dim-light", slot: "extra" };
