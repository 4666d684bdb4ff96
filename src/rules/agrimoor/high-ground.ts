import type { Extra } from "../ruleset/parts";

export const highGround: Extra = { id: "agrimoor/high-ground", slot: "extra" };
