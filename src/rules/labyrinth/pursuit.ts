import type { Extra } from "../ruleset/parts";

export const pursuit: Extra = { id: "labyrinth/pursuit", slot: "extra" };
