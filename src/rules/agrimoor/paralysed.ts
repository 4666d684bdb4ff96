import { helplessness } from "../core/condition";
import type { Extra } from "../ruleset/parts";

/** Melee attacks on the paralysed, and on others as helpless, hit automatically. Missiles roll as usual. */
export const paralysed: Extra = {
  id: "agrimoor/paralysed",
  slot: "extra",
  adjust(situation, world): void {
    const { target, missile } = situation.strike;
    if (target && !missile && helplessness(world, target)) situation.automatic = paralysed.id;
  },
};
