import { surpriseBySide } from "../fight/surprise";
import type { SurprisePart } from "../ruleset/parts";

/** The GM says who is surprised, and the others get a free round. No dice are rolled. */
export const declaredSurprise: SurprisePart = {
  id: "core/declared-surprise",
  slot: "surprise",
  asks: ["stance", "alert"],
  check: (world, fight, _called, table) => surpriseBySide(world, fight, declaredSurprise.id, null, table),
};
