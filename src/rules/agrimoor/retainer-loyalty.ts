import type { Extra } from "../ruleset/parts";

export const retainerLoyalty: Extra = { id: "agrimoor/retainer-loyalty", slot: "extra" };
