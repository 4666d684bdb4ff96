import { describe, expect, test } from "vitest";
import type { Command } from "../../src/rules/actions";
import { DIE_CLASSES } from "../../src/rules/asu/classes";
import { classDieOf } from "../../src/rules/asu/stats";
import { d20Of } from "../../src/rules/creature";
import { printedAcNow } from "../../src/rules/d20/stats";
import {
  COMBAT,
  fight,
  objection,
  refusal,
  scene,
  SHIELD,
  weapon,
  type Card,
  type Game,
  type Settings,
  type Sheet,
} from "./support";
import { arm, ASU, beast, fighter, HEAVY_PLATE, piece, rogue, sage } from "./support/class-die";

type Declared = Command<"attack">["attacks"][number];

const ogre = (id = "ogre", traits = {}) => beast(id, { hp: 60, ...traits });
const dice = ({ tape }: Card) => tape.map(({ count, sides, keep = "" }) => `${count}d${sides}${keep}`);
const acOf = (sheet: Sheet) => d20Of(sheet).ac;
const duel = (hero: Sheet, settings: Settings = {}) => scene([hero, ogre()], { ...ASU, ...settings });
const growthOf = (game: Game) => (game.stored.affairs.ann as { classDie: object }).classDie;
const levelUp = (game: Game, level: number, faces: number[] = [], insist: string[] = []) =>
  game.run({ kind: "levelUp", who: "ann", level }, faces, { as: "ann", insist });

function swing(
  game: Game,
  targets: string[],
  faces: number[],
  more: Partial<Declared> = {},
  circumstances: string[] = [],
) {
  const aims = targets.map((target) => ({ target, circumstances }));
  return game.run({ kind: "attack", attacks: [{ who: "ann", weapon: "sword", aims, ...more }] }, faces);
}

describe("asu/class-die", () => {
  test.each([
    [sage, 6],
    [rogue, 8],
    [fighter, 10],
  ])("one die serves for initiative, damage and hit points (%#)", (build, sides) => {
    const game = fight([build("ann"), ogre()], [sides - 5], ASU);
    expect(dice(game.attack("ann", "ogre", [15, 1]))).toEqual(["1d20", `1d${sides}`]);
    expect(dice(levelUp(game, 1, [3]))).toEqual([`1d${sides}`]);
    expect(dice(game.nextRound([1]))).toEqual([`1d${sides}`]);
  });

  test("experience is the B/X fighter's, thief's and magic-user's, and level 10 is the highest", () => {
    expect([fighter, rogue, sage].map((build) => classDieOf(build("ann")).nextXp)).toEqual([2000, 1200, 2500]);
    expect(DIE_CLASSES.fighter.xp).toHaveLength(10);
    expect(refusal(() => levelUp(duel(fighter("ann", { level: 10, hp: 50 })), 11))).toBe("growth.atTop");
  });
});

describe("asu/attack", () => {
  test("meeting the AC hits, and neither abilities nor level add to the roll", () => {
    const game = scene([fighter("ann", { str: 18, dex: 18, level: 9 }), ogre("ogre", { ac: 14, hd: 9 })], ASU);
    expect(game.attack("ann", "ogre", [13]).said).toEqual(["attack.misses"]);
    expect(game.attack("ann", "ogre", [13], { weapon: "bow" }).said).toEqual(["attack.misses"]);
    expect(game.attack("ogre", "ann", [12]).said).toEqual(["attack.misses"]);
    expect(game.attack("ann", "ogre", [14, 4]).notes[0]).toMatchObject({ rule: "asu/attack", say: "attack.hits" });
    expect(game.vitals("ogre").hp).toBe(56);
  });

  test("a bonus on the actor or the weapon counts", () => {
    const game = duel(fighter("ann", { attack: 1, weapons: [arm("sword", { attackBonus: 2 })] }));
    expect(game.attack("ann", "ogre", [7, 1]).said).toContain("attack.hits");
  });

  test.each([
    [["targetInDarkness"], 12],
    [["targetAfraid"], 8],
    [["targetInDarkness", "targetAfraid"], 10],
  ])("%j makes AC 10 into %i", (circumstances, ac) => {
    expect(swing(duel(fighter("ann")), ["ogre"], [2], {}, circumstances).notes[0]?.aside?.values).toEqual({ ac });
  });

  test("a fleeing target is afraid, once", () => {
    const game = duel(fighter("ann"));
    game.setStatus("ogre", "fleeing");
    for (const circumstances of [[], ["targetAfraid"]])
      expect(swing(game, ["ogre"], [2], {}, circumstances).notes[0]?.aside?.values).toEqual({ ac: 8 });
  });
});

describe("asu/damage", () => {
  test.each([
    [fighter, { damage: "1d4" }, [7], "1d10", 7],
    [fighter, { twoHanded: true }, [3, 9], "2d10highest", 9],
    [fighter, { makeshift: true }, [8], "1d8", 8],
    [sage, { makeshift: true, twoHanded: true }, [4, 1], "2d4highest", 4],
  ])("the class die, whatever the weapon (%#)", (build, traits, faces, thrown, damage) => {
    const game = duel(build("ann", { weapons: [arm("sword", traits)] }));
    expect(dice(game.attack("ann", "ogre", [15, ...faces]))).toEqual(["1d20", thrown]);
    expect(game.vitals("ogre").hp).toBe(60 - damage);
  });

  test.each([1, 0])("fists do %i by option", (fistDamage) => {
    const game = duel(fighter("ann", { str: 18 }), { options: { fistDamage } });
    game.attack("ann", "ogre", [15], { weapon: null });
    expect(game.vitals("ogre").hp).toBe(60 - fistDamage);
  });

  test("a monster does its listed damage", () => {
    const game = duel(beast("ann", { weapons: [weapon("sword", "2d4+1")] }));
    game.attack("ann", "ogre", [15, 2, 3]);
    expect(game.vitals("ogre").hp).toBe(54);
  });
});

describe("asu/hit-points", () => {
  test.each([
    [10, [1], "1d10", 2],
    [13, [2, 7], "2d10highest", 7],
    [18, [2, 7, 9, 1], "4d10highest", 9],
    [4, [8, 3, 6], "3d10lowest", 3],
    [8, [1, 9], "2d10lowest", 2],
  ])("CON %i at first level", (con, faces, thrown, max) => {
    const game = duel(fighter("ann", { con }));
    expect(dice(levelUp(game, 1, faces))).toEqual([thrown]);
    expect(growthOf(game)).toMatchObject({ level: 1, hp: { max } });
    expect(game.vitals("ann").hp).toBe(max);
  });

  test("later a 1 is a 1, wounds stay, a second click does nothing, and undo takes the level back", () => {
    const game = duel(fighter("ann", { hp: 5, maxHp: 8, xp: 2000 }));
    const card = levelUp(game, 2, [1]);
    expect([growthOf(game), game.vitals("ann").hp]).toMatchObject([{ level: 2, hp: { max: 9 } }, 6]);
    expect(refusal(() => levelUp(game, 2))).toBe("growth.notNext");
    game.undo(card);
    expect([growthOf(game), game.vitals("ann").hp]).toMatchObject([{ level: 1, hp: { max: 8 } }, 5]);
  });

  test("a character made at level 3 rolls for all three", () => {
    const game = duel(sage("ann", { level: 3 }));
    levelUp(game, 3, [1, 1, 4]);
    expect(growthOf(game)).toMatchObject({ level: 3, hp: { max: 7 } });
  });

  test("it warns when experience is short, and is refused with no class or for another's character", () => {
    const game = duel(rogue("ann", { hp: 6, xp: 1199 }));
    expect(refusal(() => levelUp(game, 2))).toBe("growth.shortOfXp");
    expect(refusal(() => game.run({ kind: "levelUp", who: "ann", level: 2 }, [], { as: "ogre" }))).toBe("notYours");
    expect(refusal(() => game.run({ kind: "levelUp", who: "ogre", level: 2 }))).toBe("growth.noClass");
    expect(levelUp(game, 2, [4], ["growth.shortOfXp"]).said).toContain("growth.reached");
  });
});

describe("asu/armour-cap", () => {
  const shield = piece("shield", 1, { slot: "shield" });

  test("12 for a Sage, 14 for a Rogue, 16 for a Fighter, and none for a monster", () => {
    const traits = { dex: 18, worn: [HEAVY_PLATE], bonus: { ac: 1 } };
    expect([sage, rogue, fighter, beast].map((build) => acOf(build("ann", traits)))).toEqual([12, 14, 16, 20]);
    expect(acOf(sage("ann", { ac: 18 }))).toBe(12);
  });

  test("a dexterous, specialised Fighter needs no armour, and a Sage only gloves and a helmet", () => {
    expect(acOf(fighter("ann", { dex: 18, specialisation: 3 }))).toBe(16);
    expect(acOf(sage("ann", { worn: [piece("gloves", 1), piece("helmet", 1)] }))).toBe(12);
  });

  test("a shield is worth only what would be lost without it", () => {
    const worn = [HEAVY_PLATE, shield];
    expect([fighter, beast].map((build) => d20Of(build("ann", { worn })).shield)).toEqual([0, 1]);
    expect(d20Of(beast("ann", { ac: 14, worn: [shield] })).shield).toBe(1);
  });
});

describe("asu/heavy-armour", () => {
  const save = (game: Game, face: number, who = "ann", kind: "breath" | "spells" = "breath") =>
    game.run({ kind: "save", who, save: kind }, [face]).said;

  test("a Sage in +6 plate has AC 12 and saves at −2 against 15", () => {
    const ann = sage("ann", { worn: [HEAVY_PLATE] });
    expect(classDieOf(ann).armour).toMatchObject({ ac: 12, lostToCap: 4, heavyGained: 2 });
    expect([16, 17].flatMap((face) => save(duel(ann), face))).toEqual(["save.failed", "save.passed"]);
  });

  test("other sources count first", () => {
    const gained = [13, 16, 18, 8].map(
      (dex) => classDieOf(sage("ann", { dex, worn: [HEAVY_PLATE] })).armour.heavyGained,
    );
    expect(gained).toEqual([1, 0, 0, 3]);
  });

  test("the number to save is an option", () => {
    expect(save(duel(sage("ann"), { options: { saveTarget: 12 } }), 12)).toEqual(["save.passed"]);
  });

  test("a monster adds half its hit dice against magic, and nothing else", () => {
    const game = scene([ogre("ogre", { hd: 7 })], ASU);
    expect([...save(game, 12, "ogre", "spells"), ...save(game, 12, "ogre")]).toEqual(["save.passed", "save.failed"]);
  });
});

describe("core/mixing", () => {
  test.each([
    [17, "stable"],
    [16, "dying"],
  ])("a class-die death save is the ordinary save: %i leaves a Sage in plate %s", (face, life) => {
    const game = duel(sage("ann", { hp: 3, con: 18, worn: [HEAVY_PLATE] }), { dying: "agrimoor/dying" });
    game.harm("ann", 3);
    game.deathSave("ann", face);
    expect(game.vitals("ann").life).toBe(life);
  });
});

describe("asu/initiative-boons", () => {
  function rolled(initiative: number, options = {}) {
    const sheets = [
      fighter("ann", { hp: 30 }),
      sage("bea"),
      ogre("ogre", { hd: 10 }),
      ogre("troll", { pace: "first" }),
    ];
    const game = fight(sheets, [1, 1], { ...ASU, options });
    game.run({ kind: "setInitiative", combat: COMBAT, group: "ann", total: initiative });
    return game;
  }

  test("6 gives advantage and 5 does not, for that round only", () => {
    expect(dice(swing(rolled(5), ["ogre"], [2]))).toEqual(["1d20"]);
    const game = rolled(6);
    expect(dice(swing(game, ["ogre"], [2, 15, 3]))).toEqual(["2d20highest", "1d10"]);
    game.nextRound([1, 1]);
    expect(dice(swing(game, ["ogre"], [2]))).toEqual(["1d20"]);
  });

  test("10 doubles the damage, or attacks two enemies, with advantage either way", () => {
    const game = rolled(10);
    const card = swing(game, ["ogre", "troll"], [2, 15, 7], { boon: "doubleDamage" });
    expect([game.vitals("ogre").hp, game.vitals("troll").hp]).toEqual([46, 60]);
    game.undo(card);
    swing(game, ["ogre", "troll"], [2, 15, 15, 2, 7, 4], { boon: "twoEnemies" });
    expect([game.vitals("ogre").hp, game.vitals("troll").hp]).toEqual([53, 56]);
  });

  test("a choice must be earned, and two enemies must be two, and enemies", () => {
    const unearned = objection(() => swing(rolled(9), ["ogre"], [], { boon: "doubleDamage" }));
    expect(unearned).toMatchObject({ rule: "asu/initiative-boons", say: "boon.notEarned" });
    const two = (...targets: string[]) => refusal(() => swing(rolled(10), targets, [], { boon: "twoEnemies" }));
    expect([two("ogre"), two("ogre", "ogre"), two("ogre", "bea")]).toEqual([
      "boon.needsTwo",
      "boon.needsTwo",
      "boon.notAnEnemy",
    ]);
  });

  test("monsters earn them only by option, and by hit dice and not by being fast", () => {
    expect(dice(rolled(1).attack("ogre", "ann", [2]))).toEqual(["1d20"]);
    const game = rolled(1, { boonsFor: "everyone" });
    expect(dice(game.attack("ogre", "ann", [2, 2]))).toEqual(["2d20highest"]);
    expect(dice(game.attack("troll", "ann", [2]))).toEqual(["1d20"]);
  });
});

describe("d20/armour-class", () => {
  test("a printed AC loses the share of a dropped shield", () => {
    expect(printedAcNow({ printed: { ac: 14 }, worn: [SHIELD] })).toBe(14);
    expect(printedAcNow({ printed: { ac: 14 }, worn: [], dropped: [SHIELD] })).toBe(13);
  });
});
