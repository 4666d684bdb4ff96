import { PACES } from "../../rules/asu/stats";
import type { Figures } from "../../rules/creature";
import type { HitDice } from "../../rules/d20/hit-dice";
import { ABILITIES } from "../../rules/d20/scores";
import { BONUSES } from "../../rules/d20/stats";
import { choice, each, flag, group, list, text, whole, wholeOrBlank } from "../fields";

/** Characters and NPCs have the same block. One with no class goes by its hit dice. */
export function classDieFields() {
  return {
    scores: group(each(ABILITIES, () => whole(10, { min: 1, max: 30 }))),
    level: whole(1, { min: 1, max: 10 }),
    xp: whole(0, { min: 0 }),
    hitDice: whole(1, { min: 0, max: 10 }),
    pace: choice(PACES),
    hp: group({ value: wholeOrBlank({ min: 0 }), max: wholeOrBlank({ min: 1 }) }),
    printed: group({ ac: wholeOrBlank(), attack: wholeOrBlank(), speed: wholeOrBlank({ min: 0 }) }),
    bonus: group(each(BONUSES, () => whole())),
  };
}

export const CLASS_DIE_ITEM_FIELDS = {
  /** Blank damage is the wielder's class die. */
  weapon: () => ({ damage: text(), attackBonus: whole(), damageBonus: whole(), twoHanded: flag(), makeshift: flag() }),
  armour: () => ({ bonus: whole(2), heavy: flag() }),
  power: () => ({ formula: text("1d6") }),
  class: () => ({
    die: whole(8, { min: 2, max: 20 }),
    armourCap: whole(14),
    fighting: choice(["none", "half", "full"]),
    xp: list(whole(0, { min: 0 })),
  }),
};

export function classDieFiguresOf(_actor: Actor.OfType<"character" | "npc">): Figures | null {
  return null;
}

/** The hit points that a monster rolls when it is put on the map. */
export function classDieHitDice(_actor: Actor.OfType<"character" | "npc">): HitDice | null {
  return null;
}
