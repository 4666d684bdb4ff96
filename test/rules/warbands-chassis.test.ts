import { describe, expect, test } from "vitest";
import type { Affairs } from "../../src/rules/creature";
import { circumstancesFor } from "../../src/rules/map/circumstances";
import { judge } from "../../src/rules/warbands/check";
import { muster, objection, refusal, scene, type Card, type Game, type Sheet } from "./support";
import {
  adventurer,
  bandit,
  FIRE_BOLT,
  KNIFE_IN_THE_DARK,
  WARBANDS,
  type PercentileTraits,
} from "./support/percentile";

const TORREN = { str: 70, con: 70, melee: 30, endurance: 20 };
const LIRA = { dex: 90 };
const VEYRA = { dex: 90, ranged: 10 };
const ERYN: PercentileTraits = { int: 90, wis: 80, castsWith: "int" };
const KAEL = { wis: 80, int: 70, spellcasting: 20 };
const KNIFE = { ...LIRA, bonus: { damage: 16 }, powers: [KNIFE_IN_THE_DARK] };

/** A hero, and a foe who neither reacts nor falls. */
function against(traits: PercentileTraits, foe: PercentileTraits = {}, settings = WARBANDS): Game {
  return scene([adventurer("hero", traits), bandit("foe", { hp: 1000, reaction: "none", ...foe })], settings);
}

const under = ({ notes }: Card) => notes.find(({ roll }) => roll?.under)?.roll?.under;
const lost = (game: Game) => 1000 - game.vitals("foe").hp;
const affairs = (game: Game) => game.stored.affairs.hero as Affairs;
const figures = ({ profile }: Sheet) => ({ ...profile, ...profile.percentile });
const cast = (game: Game, item: string, roll: number, target = "foe") =>
  game.run({ kind: "use", who: "hero", item, targets: [target] }, [roll]);

function damage(traits: PercentileTraits, weapon: string | null, roll: number, circumstances: string[] = []): number {
  const game = against(traits);
  game.run({ kind: "attack", attacks: [{ who: "hero", weapon, aims: [{ target: "foe", circumstances }] }] }, [roll]);
  return lost(game);
}

describe("warbands/check", () => {
  const check = { kind: "skillCheck", who: "hero", test: "melee" } as const;

  test("the target is attribute + training − Difficulty: target 60, roll 30, margin 30", () => {
    const card = against(TORREN).run({ ...check, difficulty: 40 }, [30]);
    expect(card.said).toEqual(["skillCheck.passed"]);
    expect(under(card)).toMatchObject({
      target: 60,
      margin: 30,
      parts: [{ value: 70 }, { value: 30 }, { value: -40 }],
    });
  });

  test("the target itself succeeds, and one more fails", () => {
    expect([judge(60, 60), judge(60, 61)]).toMatchObject([{ passed: true, margin: 0 }, { passed: false }]);
  });

  test.each([
    ["stealth", 90],
    ["perception", 60],
    ["endurance", 30],
    ["spellcasting", 60],
    ["cha", 50],
  ] as const)("%s has a target of %i", (name, target) => {
    expect(under(against({ dex: 90, wis: 60, con: 30 }).run({ ...check, test: name }, [50]))?.target).toBe(target);
  });

  test("dim light takes 20 off Perception and nothing off other skills", () => {
    const inGloom = (name: "perception" | "stealth") =>
      under(against({}).run({ ...check, test: name, circumstances: ["dimLight"] }, [50]))?.target;
    expect([inGloom("perception"), inGloom("stealth")]).toEqual([30, 50]);
  });

  test("a Difficulty out of range and another's creature are refused", () => {
    expect(objection(() => against({}).run({ ...check, difficulty: 501 }))?.values).toMatchObject({ max: 500 });
    expect(refusal(() => against({}).run(check, [], { as: "foe" }))).toBe("notYours");
  });
});

describe("warbands/critical", () => {
  test("01–05 doubles damage, and 06 does not", () => {
    expect([damage(TORREN, "sword", 5), damage(TORREN, "sword", 6)]).toEqual([2 * (22 + 55), 22 + 54]);
  });

  test("01–05 hits whatever the target, with a margin of no less than 0", () => {
    const game = against(TORREN, { difficulty: 150 });
    expect(under(game.attack("hero", "foe", [3]))).toMatchObject({ target: -50, margin: 0 });
    expect(lost(game)).toBe(44);
  });

  test.each([96, 100])("%i wastes the action whatever the target", (roll) => {
    const game = against({ str: 200 });
    expect(game.attack("hero", "foe", [roll]).said).toEqual(["strike.failed", "critical.wasted"]);
    expect(lost(game)).toBe(0);
  });
});

describe("warbands/hit-points", () => {
  test("hp is (CON + STR) × 2 and mana is WIS + INT, unless overridden", () => {
    expect(figures(adventurer("torren", TORREN)).maxHp).toBe(280);
    expect(figures(adventurer("eryn", ERYN)).maxMana).toBe(170);
    expect(figures(adventurer("other", { maxHp: 90, maxMana: 0 }))).toMatchObject({ maxHp: 90, maxMana: 0 });
  });
});

describe("warbands/movement", () => {
  test.each([
    [10, 30],
    [29, 30],
    [30, 35],
    [90, 65],
  ])("DEX %i moves %i ft", (dex, speed) => {
    expect(figures(adventurer("lira", { dex })).speed).toBe(speed);
  });

  test("an override gives the example's 40", () => {
    expect(figures(adventurer("lira", { ...LIRA, speed: 40 })).speed).toBe(40);
  });
});

describe("warbands/melee", () => {
  test("STR + Melee Weapons, or DEX with a finesse weapon, against Difficulty 40", () => {
    expect(under(against(TORREN).attack("hero", "foe", [90]))?.target).toBe(60);
    expect(under(against(LIRA).attack("hero", "foe", [90], { weapon: "rapier" }))?.target).toBe(50);
    expect(under(against(LIRA).attack("hero", "foe", [90]))?.target).toBe(10);
  });

  test("a foe's Difficulty is only in the aside", () => {
    const [note] = against(TORREN, { difficulty: 55 }).attack("hero", "foe", [90]).notes;
    expect(note?.roll?.under).toMatchObject({ target: 45, parts: [{ value: 70 }, { value: 30 }] });
    expect(note?.aside).toMatchObject({ who: "foe", values: { difficulty: 55 } });
  });

  test("with no target the usual Difficulty applies", () => {
    expect(under(against(TORREN).attack("hero", null, [30]))).toMatchObject({ target: 60, margin: 30 });
  });

  test("a hit that needs no roll has no margin", () => {
    const game = against(TORREN, { statuses: ["paralysed"] }, { ...WARBANDS, extras: ["agrimoor/paralysed"] });
    game.attack("hero", "foe", []);
    expect(lost(game)).toBe(22);
  });
});

describe("warbands/ranged", () => {
  test("DEX + Ranged Weapons", () => {
    const card = against(VEYRA).attack("hero", "foe", [20], { weapon: "bow" });
    expect(card.notes[0]?.rule).toBe("warbands/ranged");
    expect(under(card)).toMatchObject({ target: 60, margin: 40 });
  });
});

describe("warbands/damage", () => {
  test.each([
    ["Torren, margin 30", TORREN, "sword", 30, 52, 15, 67],
    ["Torren, margin 40", TORREN, "sword", 20, 62, 15, 77],
    ["Lira, margin 30", LIRA, "rapier", 20, 46, 16, 62],
    ["Lira, margin 40", LIRA, "rapier", 10, 56, 16, 72],
    ["Veyra, margin 40", VEYRA, "bow", 20, 56, 16, 72],
  ])("%s, by the formula and as printed", (_name, traits, weapon, roll, byFormula, flat, printed) => {
    expect(damage(traits, weapon, roll)).toBe(byFormula);
    expect(damage({ ...traits, bonus: { damage: flat } }, weapon, roll)).toBe(printed);
  });

  test("bare hands add no weapon", () => {
    expect(damage(TORREN, null, 30)).toBe(37);
  });
});

describe("warbands/knife-in-the-dark", () => {
  test("62 becomes 124 against the unaware, and a critical doubles it again", () => {
    expect(damage(KNIFE, "rapier", 20)).toBe(62);
    expect(damage(KNIFE, "rapier", 20, ["unaware"])).toBe(124);
    expect(damage(KNIFE, "rapier", 5, ["unaware"])).toBe(4 * (32 + 45));
  });

  test("an ambusher's foes are unaware with no switch", () => {
    const game = muster([adventurer("hero", KNIFE), bandit("foe", { hp: 1000, reaction: "none" })], WARBANDS);
    game.member("hero").ambusher = true;
    game.begin([10, 10, 10]);
    game.attack("hero", "foe", [20], { weapon: "rapier" });
    expect(lost(game)).toBe(124);
  });

  test("only someone with the talent is offered the switch", () => {
    const { rules } = against(KNIFE);
    const offered = (traits: PercentileTraits) =>
      circumstancesFor(rules, adventurer("hero", traits).profile).map(({ id }) => id);
    expect(offered(KNIFE)).toContain("unaware");
    expect(offered(LIRA)).toEqual(offered(KNIFE).filter((id) => id !== "unaware"));
  });

  test("it needs the talent", () => {
    expect(damage({ ...KNIFE, powers: [] }, "rapier", 20, ["unaware"])).toBe(62);
  });
});

describe("warbands/casting", () => {
  test("Fire Bolt: target 50, 20 damage with no margin, mana 170 to 160", () => {
    const game = against(ERYN);
    const card = cast(game, "fireBolt", 20);
    expect(under(card)?.target).toBe(50);
    expect(lost(game)).toBe(20);
    expect(card.notes.find(({ say }) => say === "mana.spent")?.aside?.values).toMatchObject({
      before: 170,
      after: 160,
    });
  });

  test("Healing Touch: target 50, 40 hp, mana 150 to 135", () => {
    const game = against({ ...KAEL, hp: 100, maxHp: 200 });
    expect(under(cast(game, "healingTouch", 30, "hero"))?.target).toBe(50);
    expect([game.vitals("hero").hp, affairs(game).manaSpent]).toEqual([140, 15]);
  });

  test("failure costs half, rounded down, and does nothing", () => {
    const game = against({ ...KAEL, hp: 100, maxHp: 200 });
    cast(game, "healingTouch", 51, "hero");
    expect([game.vitals("hero").hp, affairs(game).manaSpent]).toEqual([100, 7]);
  });

  test("a critical doubles 20 to 40", () => {
    const game = against(ERYN);
    cast(game, "fireBolt", 1);
    expect([lost(game), affairs(game).manaSpent]).toEqual([40, 10]);
  });

  test("mana is set by hand within its bounds", () => {
    const game = against(ERYN);
    game.run({ kind: "mana", who: "hero", left: 5 });
    expect(affairs(game).manaSpent).toBe(165);
    expect(refusal(() => game.run({ kind: "mana", who: "hero", left: 171 }))).toBe("outOfRange");
  });
});

describe("warbands/overcasting", () => {
  test("15 needed and 5 left empties the mana and gives 2 fatigue after the roll; undo gives all back", () => {
    const game = against({ ...KAEL, hp: 100, maxHp: 200, affairs: { manaSpent: 145 } });
    const card = cast(game, "healingTouch", 20, "hero");
    expect(under(card)?.target).toBe(50);
    expect({ ...affairs(game), ...game.vitals("hero") }).toMatchObject({ manaSpent: 150, fatigue: 2, hp: 140 });
    game.undo(card);
    expect({ ...affairs(game), ...game.vitals("hero") }).toMatchObject({ manaSpent: 145, fatigue: 0, hp: 100 });
  });

  test("a failure is short only of half the cost, and a part of 5 is a level", () => {
    const game = against({ ...KAEL, affairs: { manaSpent: 145 } });
    cast(game, "healingTouch", 90, "hero");
    expect(affairs(game)).toMatchObject({ manaSpent: 150, fatigue: 1 });
  });

  test("its caster stays out when the spell is halved, and is out again when it is undone and applied", () => {
    const game = against({ ...ERYN, maxMana: 0, powers: [{ ...FIRE_BOLT, mana: 40 }] });
    const card = cast(game, "fireBolt", 20);
    const after = (multiplier: 0 | 0.5 | 1) => {
      game.amend(card, multiplier);
      return [lost(game), affairs(game).fatigue, game.vitals("hero").life];
    };
    expect(after(0.5)).toEqual([10, 5, "unconscious"]);
    expect(after(0)).toEqual([0, 0, "up"]);
    expect(after(1)).toEqual([20, 5, "unconscious"]);
    expect(after(0)).toEqual([0, 0, "up"]);
  });

  test("the spell that knocks its caster out still works", () => {
    const game = against({ ...ERYN, maxMana: 0, powers: [{ ...FIRE_BOLT, mana: 40 }] });
    const card = cast(game, "fireBolt", 20);
    expect([lost(game), affairs(game).fatigue, game.vitals("hero").life]).toEqual([20, 5, "unconscious"]);
    game.undo(card);
    expect([lost(game), affairs(game).fatigue, game.vitals("hero").life]).toEqual([0, 0, "up"]);
  });
});

describe("warbands/fatigue", () => {
  const tire = (game: Game, level: number) => game.run({ kind: "fatigue", who: "hero", level });

  test("each level is −10 to every target", () => {
    const game = against({ ...TORREN, ...ERYN, affairs: { fatigue: 2 } });
    expect(under(game.attack("hero", "foe", [90]))?.target).toBe(40);
    expect(under(cast(game, "fireBolt", 90))?.target).toBe(30);
  });

  test("five levels is unconscious, and losing one wakes", () => {
    const game = against(TORREN);
    tire(game, 5);
    game.passTime(60);
    expect(refusal(() => game.attack("hero", "foe"))).toBe("cannotAct");
    const card = tire(game, 4);
    expect(game.vitals("hero").life).toBe("up");
    game.undo(card);
    expect(game.vitals("hero").life).toBe("unconscious");
    expect(refusal(() => tire(game, 6))).toBe("outOfRange");
  });

  test("someone who is up with five levels collapses when their turn comes", () => {
    const game = muster([adventurer("hero", { affairs: { fatigue: 5 } }), bandit("foe")], WARBANDS);
    game.begin([10, 10]);
    game.next();
    expect(game.vitals("hero").life).toBe("unconscious");
  });

  test("losing a level does not wake someone at 0 hp", () => {
    const game = against({ hp: 0, maxHp: 200, vitals: { life: "unconscious" }, affairs: { fatigue: 5 } });
    tire(game, 0);
    expect(game.vitals("hero").life).toBe("unconscious");
  });
});

describe("core/mixing", () => {
  test.each([
    [20, -2],
    [36, 0],
    [64, 0],
    [65, 1],
    [90, 2],
  ])("percentile DEX %i is a modifier of %i", (dex, modifier) => {
    const draft = muster([adventurer("hero", { dex })], WARBANDS).look();
    expect(draft.rules.chassis.dexModifier(draft.creature("hero"))).toBe(modifier);
  });
});
