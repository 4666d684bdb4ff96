import type { HealingPart } from "../core/rest";

export const naturalHealing: HealingPart = { id: "agrimoor/natural-healing", slot: "healing" };
