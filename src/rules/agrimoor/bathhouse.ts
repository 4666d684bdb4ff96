import type { Extra } from "../ruleset/parts";

export const bathhouse: Extra = { id: "agrimoor/bathhouse", slot: "extra" };
