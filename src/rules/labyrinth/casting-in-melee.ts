import type { Extra } from "../ruleset/parts";

export const castingInMelee: Extra = { id: "labyrinth/casting-in-melee", slot: "extra" };
