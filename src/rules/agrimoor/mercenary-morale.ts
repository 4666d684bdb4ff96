import type { Extra } from "../ruleset/parts";

export const mercenaryMorale: Extra = { id: "agrimoor/mercenary-morale", slot: "extra" };
