import type { Extra } from "../ruleset/parts";

export const turnActions: Extra = { id: "labyrinth/actions", slot: "extra" };
