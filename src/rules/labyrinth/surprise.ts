import { surpriseBySide, type SurpriseRoll } from "../fight/surprise";
import type { SurprisePart } from "../ruleset/parts";
import { D6 } from "../table/formula";

const TWO_IN_SIX: SurpriseRoll = { dice: D6, surprisedOn: 2 };

/** A side is surprised on 1 or 2 on 1d6, and the others get a free round. */
export const labyrinthSurprise: SurprisePart = {
  id: "labyrinth/surprise",
  slot: "surprise",
  asks: ["dice", "stance", "alert"],
  check: (world, fight, called, table) =>
    surpriseBySide(world, fight, labyrinthSurprise.id, called ? TWO_IN_SIX : null, table),
};
