import type { Extra } from "../ruleset/parts";

export const fightingRetreat: Extra = { id: "labyrinth/fighting-retreat", slot: "extra" };
