import type { Extra } from "../ruleset/parts";

const RULE = "agrimoor/high-ground";

export function isHighGround(feetAbove: number): boolean {
  return feetAbove >= 10;
}

/** A missile from at least 10 ft above its target has advantage, which is two dice however many causes it has. */
export const highGround: Extra = {
  id: RULE,
  slot: "extra",
  requires: ["smallHitPoints"],
  circumstances: [{ id: "highGround", rule: RULE, only: "missile" }],
  adjust(situation): void {
    const { missile, circumstances } = situation.strike;
    if (missile && circumstances.includes("highGround")) situation.advantage ??= RULE;
  },
};
