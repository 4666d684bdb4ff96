import type { Extra } from "../ruleset/parts";

export const fiveFootStep: Extra = { id: "labyrinth/five-foot-step", slot: "extra" };
