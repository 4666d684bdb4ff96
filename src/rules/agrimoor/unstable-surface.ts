import type { Extra } from "../ruleset/parts";

export const unstableSurface: Extra = { id: "agrimoor/unstable-surface", slot: "extra" };
