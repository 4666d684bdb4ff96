import type { Extra } from "../ruleset/parts";

export const levelCaps: Extra = { id: "labyrinth/level-caps", slot: "extra" };
