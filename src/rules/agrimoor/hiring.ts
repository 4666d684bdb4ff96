import type { Extra } from "../ruleset/parts";

export const hiring: Extra = { id: "agrimoor/hiring", slot: "extra" };
