import type { Extra } from "../ruleset/parts";

export const immunity: Extra = { id: "asu/immunity", slot: "extra" };
