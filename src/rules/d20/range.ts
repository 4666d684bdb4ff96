import type { Weapon } from "../creature";
import type { Extra } from "../ruleset/parts";
import { modify } from "../table/note";

const RULE = "d20/range";
const BANDS = ["shortRange", "longRange", "beyondRange"] as const;

/** Null at medium range, and for a weapon that has no bands. */
export function bandAt({ range }: Weapon, feet: number): (typeof BANDS)[number] | null {
  if (range.long === 0) return null;
  if (feet > range.long) return "beyondRange";
  if (feet <= range.short) return "shortRange";
  return feet <= range.medium ? null : "longRange";
}

/** Missiles are +1 at short range and −1 at long, and reach no further. With no map the range is medium. */
export const missileRange: Extra = {
  id: RULE,
  slot: "extra",
  requires: ["smallHitPoints"],
  circumstances: BANDS.map((id) => ({ id, rule: RULE, only: "missile", group: "range" })),
  adjust(situation): void {
    const { missile, circumstances, weapon, attacker } = situation.strike;
    if (!missile || !weapon) return;
    if (circumstances.includes("beyondRange")) {
      situation.forbidden = { rule: RULE, say: "beyondRange", who: attacker.id, values: { item: weapon.name } };
    } else if (circumstances.includes("longRange")) modify(situation.toHit, "longRange", -1);
    else if (circumstances.includes("shortRange")) modify(situation.toHit, "shortRange", 1);
  },
};
