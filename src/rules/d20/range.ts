import type { Extra } from "../ruleset/parts";

export const missileRange: Extra = { id: "d20/range", slot: "extra" };
