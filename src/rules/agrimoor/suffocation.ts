import type { Extra } from "../ruleset/parts";

export const suffocation: Extra = { id: "agrimoor/suffocation", slot: "extra" };
