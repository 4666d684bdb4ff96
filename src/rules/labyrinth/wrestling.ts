import type { Extra } from "../ruleset/parts";

export const wrestling: Extra = { id: "labyrinth/wrestling", slot: "extra" };
