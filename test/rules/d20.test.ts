import { range } from "es-toolkit";
import { describe, expect, it } from "vitest";
import type { Command } from "../../src/rules/actions";
import { acDisplay, flip, writeAc } from "../../src/rules/d20/armour-class";
import { parseHitDice, rollMonsterHp } from "../../src/rules/d20/hit-dice";
import {
  BOW,
  CHAIN,
  character,
  LEATHER,
  monster,
  objection,
  PLATE,
  scene,
  SHIELD,
  weapon,
  withDice,
  type Traits,
} from "./support";

const duel = (hero: Traits = {}, ogre: Traits = {}) =>
  scene([character("hero", hero), monster("ogre", { hp: 30, ...ogre })]);

describe("d20/attack", () => {
  it.each(acDisplay.choices)("hits on the AC or more, for every die and AC, when AC is shown %s", (display) => {
    for (const ac of range(8, 25)) {
      const game = scene([character("hero", { attack: 2 }), monster("ogre", { ac, hp: 99 })], {
        options: { acDisplay: display },
      });
      const lowest = Math.min(20, ac - 2);
      for (const die of range(1, 21)) {
        const { said } = game.attack("hero", "ogre", die >= lowest ? [die, 1] : [die]);
        expect(said[0]).toBe(die >= lowest ? "attack.hits" : "attack.misses");
      }
    }
  });

  it.each([
    [2, 12, 16],
    [1, 19, 21],
    [20, 1, 10],
  ])("misses with +%i and a die of %i against AC %i", (attack, die, ac) => {
    expect(duel({ attack }, { ac }).attack("hero", "ogre", [die]).said).toEqual(["attack.misses"]);
  });

  it("adds STR in melee and DEX to missiles, and names every modifier", () => {
    const game = duel(
      { level: 2, str: 16, dex: 6, bonus: { melee: 1 }, weapons: [weapon("sword", "1d8", { attackBonus: 1 }), BOW] },
      { ac: 30 },
    );
    const declared = {
      who: "hero",
      weapon: "sword",
      aims: [{ target: "ogre" }],
      modifiers: [{ label: "Bless", value: 3 }],
    };
    const [swing] = game.run({ kind: "attack", attacks: [declared] }, [10]).notes;
    expect(swing?.roll?.total).toBe(18);
    expect(swing?.roll?.modifiers.map(({ label, value }) => `${label} ${value}`)).toEqual([
      "attack 1",
      "str 2",
      "weapon 1",
      "effects 1",
      "Bless 3",
    ]);
    expect(game.attack("hero", "ogre", [10], { weapon: "bow" }).notes[0]?.roll?.total).toBe(10);
  });

  it.each([
    [false, 12, 5],
    [true, 9, 3],
  ])("takes a spear as a missile only when thrown (%s)", (thrown, toHit, damage) => {
    const game = duel({ str: 16, dex: 6, weapons: [weapon("spear", "1d6", { use: "thrown" })] });
    const { notes } = game.run({ kind: "attack", attacks: [{ who: "hero", weapon: "spear", thrown }] }, [10, 3]);
    expect(notes.map(({ roll }) => roll?.total)).toEqual([toHit, damage]);
  });

  it("with no target, names the AC that THAC0 19 hits on a 5, and still offers the damage", () => {
    const game = duel();
    const card = game.attack("hero", null, [5, 6]);
    expect(writeAc(Number(card.notes[0]?.values?.bothAc), "both")).toBe("14 [5]");
    game.run({ kind: "amend", card: card.id, multiplier: 1, targets: ["ogre"] });
    expect(game.vitals("ogre").hp).toBe(24);
  });

  it("with no target, says that a 20 hits anything and a 1 nothing", () => {
    expect(duel().attack("hero", null, [20, 1]).said).toEqual(["attack.hitsAny", "damage"]);
    expect(duel().attack("hero", null, [1]).said).toEqual(["attack.missesAny"]);
  });
});

describe("d20/damage", () => {
  it.each([
    ["adds STR in melee", 18, "sword", 7],
    ["adds no STR to a missile", 18, "bow", 4],
    ["is at least 1", 3, "sword", 1],
  ])("%s", (_title, str, weapon, damage) => {
    const game = duel({ str });
    game.attack("hero", "ogre", [20, str === 3 ? 2 : 4], { weapon });
    expect(game.vitals("ogre").hp).toBe(30 - damage);
  });

  it("keeps hit points between 0 and the maximum", () => {
    const game = duel({ hp: 6, maxHp: 8 });
    game.heal("hero", 50);
    game.harm("ogre", 50);
    expect([game.vitals("hero").hp, game.vitals("ogre").hp]).toEqual([8, 0]);
  });

  it("leaves 13 of 20 hp when 3 and 4 damage arrive together", () => {
    const game = duel({}, { hp: 20 });
    game.harm("ogre", 3);
    game.harm("ogre", 4);
    expect(game.vitals("ogre").hp).toBe(13);
  });
});

describe("d20/armour-class", () => {
  const ac = (traits: Traits) => character("hero", traits).profile.d20.ac;

  it("is 10 + armour + shield + DEX", () => {
    expect([[], [LEATHER], [CHAIN], [PLATE]].map((worn) => ac({ worn }))).toEqual([10, 12, 14, 16]);
    expect([ac({ worn: [CHAIN, SHIELD], dex: 16 }), ac({ dex: 3 })]).toEqual([17, 7]);
  });

  it("counts one suit and one shield", () => {
    expect(ac({ worn: [LEATHER, PLATE, SHIELD, SHIELD] })).toBe(17);
  });

  it("shows descending AC and THAC0 as 19 minus the value, and ascending AC by default", () => {
    expect(acDisplay.choices.map((display) => writeAc(16, display))).toEqual(["16", "3", "3 [16]"]);
    expect([flip(2), scene([]).rules.option(acDisplay)]).toEqual([17, "ascending"]);
  });
});

describe("d20/saves", () => {
  it.each([
    ["death", 12],
    ["wands", 13],
    ["paralysis", 14],
    ["breath", 15],
    ["spells", 16],
  ] as const)("saves against %s on %i or more", (save, needed) => {
    const said = [needed - 1, needed].flatMap((die) => duel().run({ kind: "save", who: "hero", save }, [die]).said);
    expect(said).toEqual(["save.failed", "save.passed"]);
  });

  it("adds WIS against magic alone", () => {
    const total = (call: Omit<Command<"save">, "kind" | "who">) =>
      duel({ wis: 16 }).run({ kind: "save", who: "hero", ...call }, [10]).notes[0]?.roll?.total;
    expect([
      total({ save: "spells" }),
      total({ save: "wands" }),
      total({ save: "breath" }),
      total({ save: "death", magic: true }),
    ]).toEqual([12, 12, 10, 12]);
  });
});

describe("d20/ability-check", () => {
  it.each([
    [13, 13, 0, "passed"],
    [13, 14, 0, "failed"],
    [13, 15, 2, "passed"],
    [3, 1, -10, "passed"],
    [18, 20, 10, "failed"],
  ])("with a score of %i, a die of %i and a bonus of %i is %s", (str, die, value, verdict) => {
    const card = duel({ str }).run(
      { kind: "abilityCheck", who: "hero", ability: "str", modifiers: [{ label: "situation", value }] },
      [die],
    );
    expect(card.said).toEqual([`check.${verdict}`]);
  });
});

describe("d20/hit-dice", () => {
  const hp = (hd: string, faces: number[]) => withDice(faces, (table) => rollMonsterHp(parseHitDice(hd), table)).result;

  it("rolls a d8 for each, so that a goblin of 1-1 has 1 to 7 hp", () => {
    expect(range(1, 9).map((face) => hp("1-1", [face]))).toEqual([1, 1, 2, 3, 4, 5, 6, 7]);
    expect([hp("3+1", [8, 2, 5]), hp("1/2", [4]), hp("1hp", [])]).toEqual([16, 4, 1]);
  });

  it("gives 3+1 THAC0 16, and 1-1 THAC0 19", () => {
    expect(["3+1", "1-1"].map((hd) => flip(monster("beast", { hd }).profile.d20.attack))).toEqual([16, 19]);
  });

  it("gives way to printed values", () => {
    const king = monster("king", { hd: "3", hp: 15, attack: 5, saveAs: "C5", saves: { breath: 2 } });
    expect(king.profile.d20).toMatchObject({ maxHp: 15, attack: 5, saves: { death: 9, breath: 2 } });
  });
});

describe("a command that cannot be carried out", () => {
  it.each([
    ["an invalid formula", "formulaUnreadable", "hero", "ogre", { weapon: "club" }],
    ["a missing actor", "creatureGone", "nobody", "ogre", {}],
    ["a deleted target", "creatureGone", "hero", "nobody", {}],
    ["a missing weapon", "noSuchItem", "hero", "ogre", { weapon: "axe" }],
    ["someone else's creature", "notYours", "ogre", "hero", { as: "hero" }],
    ["a blank name", "badCommand", "", "ogre", {}],
  ])("is refused for %s, before any die is rolled", (_title, say, who, target, how) => {
    const game = duel({ weapons: [weapon("sword", "1d8"), weapon("club", "hard")] });
    expect(objection(() => game.attack(who, target, [], how))).toMatchObject({ say });
  });

  it.each([0, -3, 1.5, Infinity])("is refused for damage of %d", (amount) => {
    expect(objection(() => duel().harm("ogre", amount))).toMatchObject({
      say: "outOfRange",
      values: { term: "amount" },
    });
  });
});
