import { chassisOf } from "../../../data/actor/in-force";
import type { ChassisId } from "../../../rules/chassis";
import { classDieLayout } from "./class-die";
import { d20Layout } from "./d20";
import type { Layout } from "./layout";
import { percentileLayout } from "./percentile";

export const LAYOUTS: Record<ChassisId, Layout> = {
  d20: d20Layout,
  percentile: percentileLayout,
  classDie: classDieLayout,
};

/** The layout for an actor, or for the items of one. Null stands for the world. */
export function layoutFor(actor: Actor.Implementation | null): Layout {
  return LAYOUTS[chassisOf(actor)];
}
