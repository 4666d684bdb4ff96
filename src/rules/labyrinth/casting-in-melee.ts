import type { Extra } from "../ruleset/parts";

/** Each foe in melee gets a free attack on a caster before the spell. A hit loses the spell, and its slot with it. */
export const castingInMelee: Extra = { id: "labyrinth/casting-in-melee", slot: "extra", provokes: "spell" };
