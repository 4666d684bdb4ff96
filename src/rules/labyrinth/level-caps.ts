import type { ClassTable } from "../d20/classes";
import type { Extra } from "../ruleset/parts";
import type { Objection } from "../table/refusal";

const RULE = "labyrinth/level-caps";

export const levelCaps: Extra = { id: RULE, slot: "extra", requires: ["smallHitPoints"] };

export const HIGHEST_LEVEL = 36;

export function capOf(table: ClassTable | null): number {
  return Math.min(table?.cap ?? HIGHEST_LEVEL, HIGHEST_LEVEL);
}

export function objectionToLevel(table: ClassTable | null, level: number): Objection | null {
  const max = capOf(table);
  return level > max ? { rule: RULE, say: "outOfRange", values: { term: "level", value: level, min: 0, max } } : null;
}
