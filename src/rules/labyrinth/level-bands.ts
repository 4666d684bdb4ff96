import type { Extra } from "../ruleset/parts";

export const levelBands: Extra = { id: "labyrinth/level-bands", slot: "extra" };
