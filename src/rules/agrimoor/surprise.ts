import { surpriseBySide } from "../fight/surprise";
import { option } from "../ruleset/options";
import type { SurprisePart } from "../ruleset/parts";
import { TWO_D6 } from "../table/formula";

const surprisedOn = option("surprisedOn", 5, 2, 3, 4, 6, 7, 8);

export const surprise: SurprisePart = {
  id: "agrimoor/surprise",
  slot: "surprise",
  asks: ["dice", "stance", "alert"],
  options: [surprisedOn],
  check(world, fight, called, table) {
    const roll = called ? { dice: TWO_D6, surprisedOn: world.rules.option(surprisedOn) } : null;
    return surpriseBySide(world, fight, surprise.id, roll, table);
  },
};
