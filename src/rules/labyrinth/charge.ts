import type { Extra } from "../ruleset/parts";

export const charge: Extra = { id: "labyrinth/charge", slot: "extra" };
