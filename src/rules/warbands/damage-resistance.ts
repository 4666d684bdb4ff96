import type { Creature } from "../creature";
import type { Table } from "../table/table";

/** What a critical defence takes off: more than any hit deals. */
export const EVERYTHING = Number.MAX_SAFE_INTEGER;

/** What is left of a hit after the reaction's `cut`, and then armour's DR. Damage stops at 0. */
export function pastDefence({ id: who, profile }: Creature, amount: number, cut: number, table: Table): number {
  const dr = profile.percentile?.dr ?? 0;
  if (cut + dr === 0) return amount;
  const left = Math.max(0, amount - cut - dr);
  const saying =
    cut === EVERYTHING
      ? { rule: "warbands/critical-defence", say: "defence.cancelled", values: { amount } }
      : { say: `defence.${cut === 0 ? "dr" : dr === 0 ? "cut" : "cutAndDr"}`, values: { amount, cut, dr, left } };
  table.note?.({ rule: "warbands/reaction", ...saying, who, tone: left === 0 ? "good" : undefined, outcome: true });
  return left;
}
