import type { Extra } from "../ruleset/parts";

export const water: Extra = { id: "agrimoor/water", slot: "extra" };
