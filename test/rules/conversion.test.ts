import { range } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { DIE_CLASSES } from "../../src/rules/asu/classes";
import { callingOf } from "../../src/rules/conversion/callings";
import { blockFor, likenessOfPercentile, type Likeness } from "../../src/rules/conversion/creatures";
import { convertArmour, convertClass, convertPower, convertWeapon } from "../../src/rules/conversion/items";
import { attributeFor, hpInProportion, scoreFor } from "../../src/rules/conversion/scales";
import { CLASS_TABLES } from "../../src/rules/d20/class-tables";
import { modifierFor } from "../../src/rules/d20/scores";
import type { PercentileSheet } from "../../src/rules/warbands/stats";

const UP = { from: "d20", to: "percentile" } as const;
const DOWN = { from: "percentile", to: "d20" } as const;
const blade = (damage: string, more = {}) => ({ damage, attackBonus: 0, damageBonus: 0, ...more });
const mixingModifier = (attribute: number) => Math.trunc((attribute - 50) / 15) + 0;

const OGRE: Likeness = {
  scores: { str: 18, int: 6, wis: 7, dex: 10, con: 16, cha: 5 },
  level: 4,
  xp: 0,
  hp: { value: 19, max: 19 },
  rollsHp: true,
  ac: 14,
  attack: null,
  speed: 30,
};
const MONSTER = { npc: true, calling: null, casts: false };

describe("a starting conversion", () => {
  it("keeps every modifier that core/mixing reads, both ways", () => {
    for (const score of range(3, 19)) {
      expect(mixingModifier(attributeFor(score))).toBe(modifierFor(score));
      expect(scoreFor(attributeFor(score))).toBe(score);
    }
    for (const attribute of range(0, 101)) expect(modifierFor(scoreFor(attribute))).toBe(mixingModifier(attribute));
  });

  it("carries wounds in proportion, and neither fells nor cures by rounding", () => {
    expect(hpInProportion({ value: 6, max: 12 }, 120)).toBe(60);
    expect(hpInProportion({ value: 1, max: 280 }, 28)).toBe(1);
    expect(hpInProportion({ value: 279, max: 280 }, 28)).toBe(27);
    expect(hpInProportion({ value: 0, max: 12 }, 120)).toBe(0);
    expect(hpInProportion({ value: 12, max: 12 }, 120)).toBeNull();
  });

  it.each([14, 10, 8])("brings a monster of AC %i back from the percentile chassis as it was", (ac) => {
    const block = blockFor("percentile", { ...OGRE, ac }, MONSTER) as PercentileSheet;
    expect(block).toMatchObject({ hp: { max: 190 }, training: { melee: 60, stealth: 30, spellcasting: 0 } });
    const back = likenessOfPercentile(block, { value: 190, max: 190 }, 0);
    expect(back).toEqual({ ...OGRE, ac, rollsHp: false });
    expect(blockFor("d20", back, MONSTER)).toMatchObject({ hitDice: "4", hp: { max: 19 } });
    expect(blockFor("classDie", back, MONSTER)).toMatchObject({ hitDice: 4, printed: { ac } });
  });

  it("leaves a monster to roll its hit points, unless its hit dice had to be capped", () => {
    expect(blockFor("classDie", OGRE, MONSTER)).toMatchObject({ hp: { max: null } });
    expect(blockFor("classDie", { ...OGRE, level: 15 }, MONSTER)).toMatchObject({ hitDice: 10, hp: { max: 19 } });
  });

  it.each([
    ["1d4", "9"],
    ["1d6", "12"],
    ["1d8", "15"],
    ["1d10", "18"],
    ["3d6", "33"],
  ])("matches a weapon of %s with one of %s", (dice, flat) => {
    expect(convertWeapon(UP, blade(dice, { attackBonus: 1 }), "melee")).toMatchObject({ damage: flat, attackBonus: 5 });
    expect(convertWeapon(DOWN, blade(flat, { attackBonus: 5 }), "melee")).toEqual(blade(dice, { attackBonus: 1 }));
  });

  it("gives dice to a weapon that went by the class die", () => {
    const great = blade("", { twoHanded: true });
    expect(convertWeapon({ from: "classDie", to: "d20" }, great, "melee")).toEqual(blade("1d10"));
    expect(convertWeapon({ from: "classDie", to: "percentile" }, great, "melee")).toMatchObject({ damage: "18" });
    expect(convertWeapon({ from: "d20", to: "classDie" }, blade("1d10"), "melee")).toMatchObject({ twoHanded: true });
  });

  it.each([
    [2, 5, "body"],
    [4, 10, "body"],
    [1, 5, "shield"],
  ] as const)("matches AC +%i with DR %i on the %s", (bonus, dr, slot) => {
    expect(convertArmour(UP, { bonus }, { slot, metal: true })).toEqual({ dr });
    expect(convertArmour(DOWN, { dr }, { slot, metal: true })).toEqual({ bonus });
  });

  it("scales a spell with hit points, and charges mana for spells alone", () => {
    expect(convertPower(UP, { formula: "1d6+1" }, 1)).toEqual({ formula: "45", mana: 10, difficulty: 40 });
    expect(convertPower(UP, { formula: "1d6+1" }, 0)).toMatchObject({ mana: 0 });
    expect(convertPower(DOWN, { formula: "35" }, 1)).toEqual({ formula: "1d6" });
  });

  it("matches classes with the Sage, the Rogue and the Fighter", () => {
    const of = (id: keyof typeof CLASS_TABLES) => callingOf({ d20: CLASS_TABLES[id], classDie: null }, "d20");
    expect([of("agrimoorMage"), of("agrimoorCleric"), of("thief"), of("dwarf")]).toEqual([
      "sage",
      "rogue",
      "rogue",
      "fighter",
    ]);
    for (const calling of ["sage", "rogue", "fighter"] as const) {
      expect(callingOf({ d20: null, classDie: DIE_CLASSES[calling] }, "classDie")).toBe(calling);
      expect(callingOf({ d20: convertClass("d20", calling) as never, classDie: null }, "d20")).toBe(calling);
    }
  });
});
