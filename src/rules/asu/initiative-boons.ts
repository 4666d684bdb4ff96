import type { Extra } from "../ruleset/parts";

export const initiativeBoons: Extra = { id: "asu/initiative-boons", slot: "extra" };
