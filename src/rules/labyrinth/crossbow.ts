import type { Extra } from "../ruleset/parts";

export const crossbow: Extra = { id: "labyrinth/crossbow", slot: "extra" };
