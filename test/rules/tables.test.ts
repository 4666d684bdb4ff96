import { range } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { CLASS_TABLES, type ClassTableId } from "../../src/rules/d20/class-tables";
import { atLevel } from "../../src/rules/d20/classes";
import { monsterXp, parseHitDice } from "../../src/rules/d20/hit-dice";
import { modifierFor, narrowModifier } from "../../src/rules/d20/scores";
import { CHAIN, character, LEATHER, monster, PLATE, type Sheet } from "./support";

// The figures are written as the books print them, not as the code holds them.

const thac0 = ({ profile }: Sheet) => 19 - profile.d20.attack;
const saves = ({ profile }: Sheet) =>
  ["death", "wands", "paralysis", "breath", "spells"].map((save) => Reflect.get(profile.d20.saves, save)).join("/");

/** "4-6" is 4, 5 and 6. */
function span(text: string): number[] {
  const [from = 0, to = from] = text.split("-").map(Number);
  return range(from, to + 1);
}

describe("ability scores", () => {
  it.each([
    ["3", -3, -2],
    ["4-5", -2, -1],
    ["6-8", -1, -1],
    ["9-12", 0, 0],
    ["13-15", 1, 1],
    ["16-17", 2, 1],
    ["18", 3, 2],
  ])("%s gives %i, or %i in the initiative column", (scores, modifier, narrow) => {
    for (const score of span(scores))
      expect([modifierFor(score), narrowModifier(modifierFor(score))]).toEqual([modifier, narrow]);
  });
});

describe("movement", () => {
  it("is 40 ft unarmoured, 30 in leather and 20 in metal", () => {
    const speeds = [[], [LEATHER], [CHAIN], [PLATE]].map((worn) => character("hero", { worn }).profile.d20.speed);
    expect(speeds).toEqual([40, 30, 20, 20]);
  });
});

const XP = {
  cleric: "1.5 3 6 12 25 50 100 200 300 400 500 600 700",
  fighter: "2 4 8 16 32 64 120 240 360 480 600 720 840",
  magicUser: "2.5 5 10 20 40 80 150 300 450 600 750 900 1050",
  thief: "1.2 2.4 4.8 9.6 20 40 80 160 280 400 520 640 760",
  dwarf: "2.2 4.4 8.8 17 35 70 140 270 400 530 660",
  elf: "4 8 16 32 64 120 250 400 600",
  halfling: "2 4 8 16 32 64 120",
};
const xpOf = (id: ClassTableId) =>
  CLASS_TABLES[id].levels
    .slice(1)
    .map(({ xp }) => xp / 1000)
    .join(" ");

describe("B/X classes", () => {
  it.each([
    ["cleric", 6, 1, "1-4 19 11/12/14/16/15, 5-8 17 9/10/12/14/12, 9-12 14 6/7/9/11/9, 13-14 12 3/5/7/8/7"],
    [
      "fighter",
      8,
      2,
      "1-3 19 12/13/14/15/16, 4-6 17 10/11/12/13/14, 7-9 14 8/9/10/10/12, 10-12 12 6/7/8/8/10, 13-14 10 4/5/6/5/8",
    ],
    ["magicUser", 4, 1, "1-5 19 13/14/13/16/15, 6-10 17 11/12/11/14/12, 11-14 14 8/9/8/11/8"],
    ["thief", 4, 2, "1-4 19 13/14/13/16/15, 5-8 17 12/13/11/14/13, 9-12 14 10/11/9/12/10, 13-14 12 8/9/7/10/8"],
    ["dwarf", 8, 3, "1-3 19 8/9/10/13/12, 4-6 17 6/7/8/10/10, 7-9 14 4/5/6/7/8, 10-12 12 2/3/4/4/6"],
    ["elf", 6, 2, "1-3 19 12/13/13/15/15, 4-6 17 10/11/11/13/12, 7-9 14 8/9/9/10/10, 10 12 6/7/8/8/8"],
    ["halfling", 6, 0, "1-3 19 8/9/10/13/12, 4-6 17 6/7/8/10/10, 7-8 14 4/5/6/7/8"],
  ] as const)("has the %s's hit points, experience, THAC0 and saves", (id, hitDie, hpAfterNine, bands) => {
    expect(CLASS_TABLES[id]).toMatchObject({ hitDie, hpAfterNine, fullFirstDie: false });
    expect(xpOf(id)).toBe(XP[id]);
    for (const [levels = "", ...figures] of bands.split(", ").map((text) => text.split(" "))) {
      for (const level of span(levels)) {
        const hero = character("hero", { class: id, level });
        expect([String(thac0(hero)), saves(hero)], `level ${level}`).toEqual(figures);
      }
    }
  });

  it("makes level 0 a normal human", () => {
    const human = character("hero", { level: 0 });
    expect([thac0(human), saves(human), human.profile.maxHp]).toEqual([20, "14/15/16/17/18", 2]);
  });

  it("caps halflings at 8, elves at 10 and dwarves at 12", () => {
    const { halfling, elf, dwarf, fighter } = CLASS_TABLES;
    expect([halfling.cap, elf.cap, dwarf.cap, fighter.cap]).toEqual([8, 10, 12, null]);
  });

  it("keeps the last attack, saves and step of experience past the table", () => {
    expect(atLevel(CLASS_TABLES.fighter, 16)).toEqual({ ...atLevel(CLASS_TABLES.fighter, 14), xp: 1_080_000 });
  });

  const CLERIC = "none 1 2 21 22 2211 22211 33221 33322 44332 44433 55443 55544 65554";
  const MAGE = "1 2 21 22 221 222 3221 3322 33321 33332";
  const GREAT_MAGE = `${MAGE} 433321 443332 444333 444433`;
  it.each([
    ["cleric", CLERIC],
    ["agrimoorCleric", CLERIC],
    ["magicUser", GREAT_MAGE],
    ["agrimoorMage", GREAT_MAGE],
    ["elf", MAGE],
  ] as const)("has the spell slots of %s", (id, printed) => {
    expect(CLASS_TABLES[id].levels.map(({ slots }) => slots.join("") || "none").join(" ")).toBe(printed);
  });
});

describe("Agrimoor classes", () => {
  it.each([
    ["agrimoorFighter", 10, 4, [12, 13, 14, 15, 16], XP.fighter],
    ["agrimoorCleric", 8, 2, [10, 13, 14, 15, 14], XP.cleric],
    ["agrimoorThief", 6, 2, [12, 12, 12, 15, 15], XP.thief],
    ["agrimoorMage", 6, 1, [12, 13, 14, 15, 14], XP.magicUser],
  ] as const)("has the hit points, experience, attack bonus and saves of %s", (id, hitDie, hpAfterNine, first, xp) => {
    expect(CLASS_TABLES[id]).toMatchObject({ hitDie, hpAfterNine });
    expect(character("hero", { class: id }).profile.maxHp).toBe(hitDie);
    expect(xpOf(id)).toBe(xp);
    for (const [index, bonus] of [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5].entries()) {
      const hero = character("hero", { class: id, level: index + 1 });
      expect([hero.profile.d20.attack, saves(hero)]).toEqual([bonus, first.map((save) => save - bonus).join("/")]);
    }
  });
});

describe("monsters", () => {
  const ofHd = (hd: number | string) => monster("beast", { hd: String(hd) });

  it.each(
    Object.entries({
      1: 19,
      2: 18,
      3: 17,
      4: 16,
      5: 15,
      6: 14,
      7: 13,
      "8-9": 12,
      "10-11": 11,
      "12-13": 10,
      "14-15": 9,
      "16-17": 8,
      "18-19": 7,
      "20-21": 6,
      "22-40": 5,
    }),
  )("of %s HD have THAC0 %i, as do those a plus short of it", (dice, figure) => {
    for (const hd of span(dice)) expect([thac0(ofHd(hd)), thac0(ofHd(`${hd - 1}+1`))]).toEqual([figure, figure]);
  });

  it.each([
    ["1-3", "12/13/14/15/16"],
    ["4-6", "10/11/12/13/14"],
    ["7-9", "8/9/10/10/12"],
    ["10-12", "6/7/8/8/10"],
    ["13-15", "4/5/6/5/8"],
    ["16-18", "2/3/4/3/6"],
    ["19-21", "2/2/2/2/4"],
    ["22-40", "2/2/2/2/2"],
  ])("of %s HD save on %s", (dice, figures) => {
    for (const hd of span(dice)) expect(saves(ofHd(hd))).toBe(figures);
  });

  const award = (hd: string) => {
    const base = monsterXp(parseHitDice(hd));
    return `${base}/${(monsterXp(parseHitDice(`${hd}**`)) - base) / 2}`;
  };

  it.each(
    Object.entries({
      "1/2": "5/1",
      "1-1": "5/1",
      "1hp": "5/1",
      "1+1": "15/4",
      "2+1": "25/10",
      "3+2": "50/25",
      "4+1": "125/75",
      "5+3": "225/175",
      "6+1": "350/300",
      "7+1": "450/400",
    }),
  )("of %s HD are worth %s XP, base and each star", (hd, figures) => expect(award(hd)).toBe(figures));

  it.each(
    Object.entries({
      1: "10/3",
      2: "20/5",
      3: "35/15",
      4: "75/50",
      5: "175/125",
      6: "275/225",
      7: "450/400",
      8: "650/550",
      "9-10": "900/700",
      "11-12": "1100/800",
      "13-16": "1350/950",
      "17-20": "2000/1150",
      21: "2500/2000",
      22: "2750/2250",
      25: "3500/3000",
    }),
  )("of %s whole HD are worth %s XP", (dice, figures) => {
    for (const hd of span(dice)) expect(award(String(hd))).toBe(figures);
  });
});
