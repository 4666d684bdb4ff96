import type { Extra } from "../ruleset/parts";

export const shieldArc: Extra = { id: "agrimoor/shield-arc", slot: "extra" };
