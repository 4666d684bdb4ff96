import type { BasePart } from "../ruleset/parts";

export interface HealingPart extends BasePart {
  readonly slot: "healing";
}

export const rest: HealingPart = { id: "core/rest", slot: "healing" };
