import { describe, expect, test } from "vitest";
import { growthOf } from "../../src/rules/creation/growth";
import { checkPlan } from "../../src/rules/creation/plan";
import { bestFor, vocationsUnder } from "../../src/rules/creation/vocations";
import type { ClassTableId } from "../../src/rules/d20/class-tables";
import { PRESETS } from "../../src/rules/ruleset/presets";
import { character, objection, refusal, scene, type Game, type Traits } from "./support";

function classed(id: ClassTableId, level: number, xp: number, traits: Traits = {}): Game {
  const sheet = character("ann", { class: id, level, hp: 5, maxHp: 8, ...traits });
  const affairs = { ...sheet.affairs, d20: { level, xp, hp: { max: 8 } } };
  return scene([{ ...sheet, affairs }]);
}

const rise = (game: Game, level: number, faces: number[] = []) =>
  game.run({ kind: "levelUp", who: "ann", level }, faces, { as: "ann" });
const growth = (game: Game) => growthOf(game.look(), game.look().creature("ann"));
const rulesOf = (preset: keyof typeof PRESETS) => scene([], PRESETS[preset]).rules;
const SCORES = { str: 9, int: 9, wis: 9, dex: 14, con: 9, cha: 9 };

describe("d20/hit-dice: going up a level", () => {
  test("adds the die and CON, keeps wounds, counts one click of two, and is undone", () => {
    const game = classed("fighter", 1, 2000, { con: 16 });
    const card = rise(game, 2, [5]);
    expect([growth(game), game.vitals("ann").hp]).toEqual([{ level: 2, xp: 2000, hp: { max: 15 } }, 12]);
    expect(refusal(() => rise(game, 2))).toBe("growth.notNext");
    game.undo(card);
    expect([growth(game), game.vitals("ann").hp]).toEqual([{ level: 1, xp: 2000, hp: { max: 8 } }, 5]);
  });

  test("gives at least 1, and after level 9 a fixed number without CON", () => {
    const frail = classed("magicUser", 1, 2500, { con: 3 });
    expect(rise(frail, 2, [2]).said).toContain("growth.atLeastOne");
    const lord = classed("fighter", 9, 360_000, { con: 18 });
    expect(rise(lord, 10).tape).toEqual([]);
    expect([growth(frail)?.hp.max, growth(lord)?.hp.max]).toEqual([9, 10]);
  });

  test("says what changed in attack, saves and spells", () => {
    const { notes } = rise(classed("cleric", 4, 12_000), 5, [3]);
    const of = (say: string) => notes.filter((note) => note.say === `growth.${say}`).map(({ values }) => values);
    expect(of("attack")).toEqual([{ signed: 2, thac0: 17 }]);
    expect(of("save")).toContainEqual({ term: "death", from: 11, to: 9 });
    expect(of("spells")).toEqual([{ level: 2, from: 1, to: 2 }]);
  });

  test("stops at the class's cap, and asks when experience is short", () => {
    expect(refusal(() => rise(classed("halfling", 8, 900_000), 9))).toBe("growth.atTop");
    expect(objection(() => rise(classed("thief", 1, 1199), 2))).toMatchObject({
      say: "growth.shortOfXp",
      waiver: "anyone",
    });
  });
});

describe("a new character", () => {
  test.each([
    ["agrimoor", "agrimoorFighter", 16, [1, 2, 3], 12],
    ["labyrinth", "fighter", 16, [3, 1, 2, 3], 5],
    ["labyrinth", "magicUser", 3, [2, 1, 2, 3], 1],
    ["asu", "asu-rogue", 13, [2, 7, 1, 2, 3], 7],
    ["asu", "asu-sage", 10, [1, 1, 2, 3], 2],
  ] as const)("first hit points under %s, as %s with CON %i", (preset, vocation, con, faces, hp) => {
    const { notes } = scene([], PRESETS[preset]).run({ kind: "rollFortune", name: "Wat", vocation, con }, [...faces]);
    expect(notes.map(({ values }) => values)).toMatchObject([{ hp }, { gold: 6 }]);
  });

  test("the suggested class follows the best prime requisite", () => {
    expect(bestFor(vocationsUnder(rulesOf("labyrinth")), SCORES).id).toBe("thief");
  });

  test("scores, class and kit have to fit the rules", () => {
    const plan = { name: "Wat", scores: SCORES, training: {}, vocation: "thief", kit: "scout" };
    const against = (changes: object) => refusal(() => checkPlan(rulesOf("labyrinth"), { ...plan, ...changes }));
    expect(
      [{}, { scores: { ...SCORES, str: 19 } }, { vocation: "asu-sage" }, { kit: "axe" }, { name: " " }].map(against),
    ).toEqual([null, "outOfRange", "creation.notOffered", "creation.notOffered", "creation.badName"]);
  });

  test("each Warbands suggestion shares out exactly 340 points", () => {
    const rules = rulesOf("warbands");
    for (const { id, kits, suggested = { scores: SCORES } } of vocationsUnder(rules)) {
      const { scores } = suggested;
      const plan = { name: "Wat", training: {}, vocation: id, kit: kits[0] };
      const withCha = (more: number) =>
        refusal(() => checkPlan(rules, { ...plan, scores: { ...scores, cha: scores.cha + more } }));
      expect([-1, 0, 1].map(withCha)).toEqual(["creation.pointsLeft", null, "creation.pointsOver"]);
    }
  });
});
