import { TROOP_TYPES } from "../../rules/agrimoor/mercenary-morale";
import { parseHitDice, parseSaveAs } from "../../rules/d20/hit-dice";
import type { D20Sheet } from "../../rules/d20/stats";
import { objectionTo, type Objection } from "../../rules/table/refusal";
import { choice, flag, group, text, whole, wholeOrBlank } from "../fields";

// What only an NPC has. A promoted retainer keeps a copy.

export function hitDiceFields() {
  return { hitDice: text("1"), saveAs: text(), alwaysHit: flag(), award: wholeOrBlank({ min: 0 }) };
}

export function moraleFields() {
  return {
    morale: wholeOrBlank({ min: 2, max: 12 }, 7),
    troop: group({
      type: choice(TROOP_TYPES),
      mounted: flag(),
      elite: flag(),
      fanatic: flag(),
      conditions: whole(0, { min: -2, max: 2 }),
    }),
  };
}

/** Why these figures cannot be read, if they cannot. Either may be left out, as in a partial update. */
export function objectionToFigures({ hitDice, saveAs }: { hitDice?: unknown; saveAs?: unknown }): Objection | null {
  return objectionTo(() => {
    if (typeof hitDice === "string") parseHitDice(hitDice);
    if (typeof saveAs === "string" && saveAs.trim()) parseSaveAs(saveAs);
  });
}

export function readFigures(
  figures: { hitDice: string; saveAs: string; alwaysHit: boolean } | null,
): Pick<D20Sheet, "hitDice" | "saveAs" | "alwaysHit"> {
  return {
    hitDice: figures && parseHitDice(figures.hitDice),
    saveAs: figures?.saveAs ? parseSaveAs(figures.saveAs) : null,
    alwaysHit: figures?.alwaysHit ?? false,
  };
}
