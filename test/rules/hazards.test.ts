import { describe, expect, test } from "vitest";
import { fallingDice } from "../../src/rules/agrimoor/falling";
import { suffocation } from "../../src/rules/agrimoor/suffocation";
import { seededTable } from "../../src/rules/table/seeded-table";
import {
  band,
  character,
  DYING,
  fight,
  FOES_FIRST,
  monster,
  muster,
  objection,
  PARTY_FIRST,
  refusal,
  scene,
  TIED,
  type Game,
} from "./support";

const fall = (feet: number) => ({ kind: "fall", who: "ann", feet }) as const;
const breathOf = (game: Game, id = "ann") => game.look().creature(id).affairs.breath;

describe("agrimoor/falling", () => {
  test("10 to 100 ft is 1, 3, 6, 10, 15, 21, 28, 36, 45 and 55 dice, and only full tens count", () => {
    expect([10, 20, 30, 40, 50, 60, 70, 80, 90, 100].map(fallingDice)).toEqual([1, 3, 6, 10, 15, 21, 28, 36, 45, 55]);
    expect([0, 9, 19, 29].map(fallingDice)).toEqual([0, 0, 1, 3]);
  });

  test("it can be halved, doubled and undone", () => {
    const game = scene([character("ann", { hp: 30 })]);
    const card = game.run(fall(20), [2, 3, 5], { as: "ann" });
    const after = ([1, 0.5, 2, 0] as const).map((multiplier) => {
      game.amend(card, multiplier);
      return game.vitals("ann").hp;
    });
    expect(after).toEqual([20, 25, 10, 30]);
  });

  test("from 450 ft the dice are split, and over 1,000 ft rolls as 1,000 and says so", () => {
    const dropFrom = (feet: number) => scene([character("ann")]).run(fall(feet), seededTable(1));
    const terms = (feet: number) => dropFrom(feet).tape.map(({ count }) => count);
    expect([terms(440), terms(450)]).toEqual([[990], [999, 36]]);
    expect(terms(5000)).toEqual([999, 999, 999, 999, 999, 55]);
    expect([dropFrom(1000).said[0], dropFrom(5000).said[0]]).toEqual(["fall.hurts", "fall.capped"]);
  });

  test("it kills the dying, unless it is too short to hurt", () => {
    const game = scene([character("ann", DYING)]);
    expect(game.run(fall(9)).said).toEqual(["fall.harmless"]);
    expect(game.vitals("ann").life).toBe("dying");
    game.run(fall(10), [1]);
    expect(game.vitals("ann").life).toBe("dead");
  });

  test("a negative height, somebody else's creature and a rule set without it are refused", () => {
    const game = scene([character("ann"), character("bo")]);
    expect(objection(() => game.run(fall(-10)))?.values).toMatchObject({ term: "height", min: 0, max: 100_000 });
    expect(refusal(() => game.run(fall(10), [], { as: "bo" }))).toBe("notYours");
    expect(objection(() => scene([character("ann")], { extras: [] }).run(fall(10)))?.rule).toBe("agrimoor/falling");
  });
});

describe("agrimoor/suffocation", () => {
  const start = { kind: "suffocate", who: "ann" } as const;

  test.each([
    [3, 1],
    [10, 1],
    [13, 2],
    [18, 4],
  ])("CON %i lasts %i rounds, and then there is no death save", (con, rounds) => {
    const game = scene([character("ann", { con })]);
    let card = game.run(start);
    for (let round = 0; round < rounds; round++) {
      expect(game.vitals("ann").life).toBe("up");
      card = game.press(card, "holdBreath", [], { as: "ann" });
    }
    expect(game.vitals("ann")).toMatchObject({ life: "dead", savesOwed: 0 });
    game.undo(card);
    expect([game.vitals("ann").life, breathOf(game)]).toEqual(["up", 1]);
  });

  test("air restores it, and a second press of a button does nothing", () => {
    const game = scene([character("ann", { con: 16 })]);
    const first = game.run(start);
    const second = game.press(first, "holdBreath");
    expect(refusal(() => game.press(first, "holdBreath"))).toBe("breathMovedOn");
    expect(refusal(() => game.run(start))).toBe("alreadySuffocating");
    game.press(second, "reachAir");
    expect(refusal(() => game.press(second, "reachAir"))).toBe("notSuffocating");
    game.run(start);
    expect(breathOf(game)).toBe(3);
  });

  test("the count is offered to the GM in secret, and not for the dead or those already counting", () => {
    const game = scene([
      character("ann"),
      character("bo", { affairs: { breath: 1 } }),
      character("cy", { hp: 0, maxHp: 5, vitals: { life: "dead" } }),
    ]);
    const offer = { kind: "offerSuffocation" as const, who: ["ann", "bo", "cy"] };
    expect(refusal(() => game.run(offer, [], { as: "ann" }))).toBe("gmOnly");
    const card = game.run(offer);
    expect(card.notes).toMatchObject([{ who: "ann", secret: true }]);
    expect(breathOf(game)).toBeNull();
    game.press(card, "suffocate");
    expect(breathOf(game)).toBe(1);
  });

  test("it carries into a fight and out of it, and going back and forward ticks nothing twice", () => {
    const game = muster([character("ann", { con: 18 }), monster("orc")]);
    game.run(start);
    game.begin(FOES_FIRST);
    expect(breathOf(game)).toBe(4);
    game.next();
    game.back();
    game.next();
    expect(breathOf(game)).toBe(3);
    game.next(PARTY_FIRST);
    game.back();
    game.next();
    expect(suffocation.remark?.(game.look(), game.look().creature("ann"))?.values).toEqual({ left: 2 });
    expect(refusal(() => game.run({ kind: "holdBreath", who: "ann" }))).toBe("trackerCounts");
    game.press(game.endFight(), "holdBreath");
    expect(breathOf(game)).toBe(1);
  });

  test("someone on their last breath in a tie still acts, and dies when the round ends", () => {
    const game = fight([character("ann", { affairs: { breath: 1 } }), monster("orc", { hp: 9 })], TIED);
    game.attack("ann", "orc", [19, 4]);
    expect([game.vitals("ann").life, game.vitals("orc").hp]).toEqual(["up", 5]);
    game.next();
    expect([game.vitals("ann").life, game.phase]).toEqual(["dead", "special"]);
  });

  test("a drowning brings on morale in the same round", () => {
    const drowning = monster("diver", { morale: 7, affairs: { breath: 1 } });
    const game = fight([character("ann"), drowning, ...band("orc", 3, { morale: 7 })]);
    game.next();
    expect(game.next().said).toEqual(["outOfBreath", "dies", "moraleDue.firstDeath"]);
  });
});
