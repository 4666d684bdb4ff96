import type { Extra } from "../ruleset/parts";

export const knifeInTheDark: Extra = { id: "warbands/knife-in-the-dark", slot: "extra" };
