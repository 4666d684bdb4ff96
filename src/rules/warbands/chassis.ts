import type { Chassis } from "../ruleset/parts";
import { diceToHitPercentile, sizeUpPercentile, strikePercentile } from "./attack";
import { cast } from "./casting";
import { percentileOf } from "./check";
import { collapseIfSpent } from "./fatigue";

export const percentileChassis: Chassis = {
  id: "percentile",
  slot: "chassis",
  provides: ["percentile"],
  // core/mixing: towards zero. Adding 0 turns −0 into 0.
  dexModifier: (creature) => Math.trunc((percentileOf(creature).attributes.dex - 50) / 15) + 0,
  sizeUp: (_world, strike) => sizeUpPercentile(strike),
  diceToHit: diceToHitPercentile,
  strike: strikePercentile,
  cast: (_world, caster, power, table) => cast(caster, power, table),
  // Healing can bring round someone who is still too tired to stand.
  turnStarts: (_world, creature, table) => {
    collapseIfSpent(creature, table);
  },
  remark: (_world, { affairs: { fatigue: level } }) =>
    level > 0 ? { rule: "warbands/fatigue", say: "fatigue.remark", values: { level } } : null,
};
