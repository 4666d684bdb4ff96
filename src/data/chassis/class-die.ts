import { FIGHTING, TOP_LEVEL } from "../../rules/asu/classes";
import { classDieFigures, monsterHitDice, PACES } from "../../rules/asu/stats";
import type { Figures } from "../../rules/creature";
import type { HitDice } from "../../rules/d20/hit-dice";
import { ABILITIES } from "../../rules/d20/scores";
import { BONUSES } from "../../rules/d20/stats";
import { PRIME_CHOICES, primeOf } from "../../rules/spoils/prime-requisites";
import { choice, each, flag, group, list, text, whole, wholeOrBlank } from "../fields";
import { armourOn } from "./d20";

/** Characters and NPCs have the same block. One with no class goes by its hit dice. */
export function classDieFields() {
  return {
    scores: group(each(ABILITIES, () => whole(10, { min: 1, max: 30 }))),
    level: whole(1, { min: 1, max: TOP_LEVEL }),
    xp: whole(0, { min: 0 }),
    hitDice: whole(1, { min: 0, max: TOP_LEVEL }),
    /** The experience that a monster is worth. Blank goes by its hit dice. */
    award: wholeOrBlank({ min: 0 }),
    pace: choice(PACES),
    hp: group({ value: wholeOrBlank({ min: 0 }), max: wholeOrBlank({ min: 1 }) }),
    printed: group({ ac: wholeOrBlank(), attack: wholeOrBlank(), speed: wholeOrBlank({ min: 0 }) }),
    bonus: group(each(BONUSES, () => whole())),
  };
}

export const CLASS_DIE_ITEM_FIELDS = {
  /** The damage is for a wielder with no class die. Specialisation adds to the wielder's AC. */
  weapon: () => ({
    damage: text(),
    attackBonus: whole(),
    damageBonus: whole(),
    twoHanded: flag(),
    makeshift: flag(),
    specialisation: whole(0, { min: 0 }),
  }),
  armour: () => ({ bonus: whole(2), heavy: flag() }),
  power: () => ({ formula: text("1d6") }),
  class: () => ({
    die: whole(8, { min: 2, max: 20 }),
    armourCap: whole(14),
    fighting: choice(FIGHTING),
    prime: choice(PRIME_CHOICES),
    xp: list(whole(0, { min: 0 })),
  }),
};

export function classDieFiguresOf(actor: Actor.OfType<"character" | "npc">): Figures | null {
  const block = actor.system.classDie;
  if (!block) return null;
  const items = actor.items.contents;
  const training = items.map((item) =>
    item.is("weapon") && item.system.equipped ? (item.system.classDie?.specialisation ?? 0) : 0,
  );
  const dieClass = items.find((item) => item.is("class"))?.system.classDie ?? null;
  const figures = classDieFigures({
    ...block,
    ...armourOn(actor, ({ classDie }) => classDie),
    maxHp: block.hp.max,
    specialisation: Math.max(0, ...training),
    dieClass,
  });
  return { ...figures, prime: dieClass ? primeOf(dieClass.prime, dieClass.xp) : "none" };
}

/** The hit points that a monster rolls when it is put on the map. */
export function classDieHitDice({ system }: Actor.OfType<"character" | "npc">): HitDice | null {
  return system.classDie && monsterHitDice(system.classDie.hitDice);
}
