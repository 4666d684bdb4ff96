import type { Extra } from "../ruleset/parts";

export const falling: Extra = { id: "agrimoor/falling", slot: "extra" };
