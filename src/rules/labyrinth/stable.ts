import type { Extra } from "../ruleset/parts";

export const stable: Extra = { id: "labyrinth/stable", slot: "extra" };
