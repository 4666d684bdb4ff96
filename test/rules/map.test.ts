import { describe, expect, test } from "vitest";
import { isHighGround } from "../../src/rules/agrimoor/high-ground";
import { shieldCovers } from "../../src/rules/agrimoor/shield-arc";
import type { Power } from "../../src/rules/creature";
import { bandAt } from "../../src/rules/d20/range";
import { isCharge } from "../../src/rules/labyrinth/charge";
import { bearingOf } from "../../src/rules/map/bearings";
import { withSwitches } from "../../src/rules/map/circumstances";
import { facingOf } from "../../src/rules/map/facing";
import { gapBetween, type Footprint } from "../../src/rules/map/gap";
import { isStraight } from "../../src/rules/map/path";
import { inFeet } from "../../src/rules/map/units";
import { BOW, character, monster, POTION, SHIELD, weapon, type Traits } from "./support/creatures";
import { fight, PARTY_FIRST, scene, TIED, type Game } from "./support/game";
import { objection, refusal } from "./support/words";

const [SOUTH, WEST, NORTH, EAST] = [0, 90, 180, 270];

function aimed(who: string, arm: string, target: string, circumstances: string[], bearing: number | null = null) {
  return { kind: "attack" as const, attacks: [{ who, weapon: arm, aims: [{ target, circumstances, bearing }] }] };
}

function duel(traits: Traits = {}, settings = {}): Game {
  return scene([character("ann", traits), monster("ogre", { hp: 30 })], settings);
}

/** The totals of a 15 to hit and a 6 for damage. */
function totals(arm: string, circumstances: string[], game = duel()) {
  const { notes } = game.run(aimed("ann", arm, "ogre", circumstances), [15, 6]);
  return notes.flatMap(({ roll }) => roll?.total ?? []);
}

function squares(x: number, y: number, size = 1, elevation = 0): Footprint {
  const spaces = Array.from({ length: size * size }, (_, n) => ({ x: x + (n % size), y: y + Math.floor(n / size) }));
  return { spaces, girth: 0, elevation, height: size };
}

function path(...points: [number, number][]) {
  return points.map(([x, y]) => ({ x, y }));
}

describe("measuring the map", () => {
  test.each([
    [10, "ft", 10],
    [10, "", 10],
    [3, "m", 10],
    [1.5, " Metres ", 5],
    [15, "meters", 50],
    [5, "yd.", 15],
    [1, "miles", 5280],
  ])("%d '%s' is %d ft", (distance, units, feet) => expect(inFeet(distance, units)).toBe(feet));

  test("melee takes in diagonals, the edge of a large token and its height", () => {
    const beside = (one: Footprint) => gapBetween(one, squares(0, 0, 2)).adjacent;
    expect([squares(2, 2), squares(-1, 1), squares(2, 0, 1, 2)].map(beside)).toEqual([true, true, true]);
    expect([squares(3, 0), squares(2, 0, 1, 3), squares(2, 0, 1, -2)].map(beside)).toEqual([false, false, false]);
  });

  test("off the grid, a large token is measured from its rim", () => {
    const giant = { ...squares(0, 0), girth: 1, height: 3 };
    expect(gapBetween(squares(2.4, 0), giant)).toMatchObject({ adjacent: true, to: { x: 1, y: 0 }, bearing: WEST });
    expect(gapBetween(squares(2.6, 0), giant).adjacent).toBe(false);
  });

  test("tokens on one spot have no bearing", () => {
    expect(gapBetween(squares(1, 1), squares(1, 1))).toMatchObject({ adjacent: true, bearing: null });
  });

  test("a switch overrules what was detected, and leaves the rest", () => {
    expect(withSwitches(["inWater", "shortRange"], { inWater: false, charge: true })).toEqual([
      "shortRange",
      "not:inWater",
      "charge",
    ]);
  });
});

describe("d20/range", () => {
  const bow = weapon("bow", "1d6", { use: "missile", range: { short: 50, medium: 100, long: 150 } });

  test("each band takes in its far edge, and a weapon with no bands reaches anywhere", () => {
    const bands = [50, 55, 100, 105, 150, 155].map((feet) => bandAt(bow, feet));
    expect(bands).toEqual(["shortRange", null, null, "longRange", "longRange", "beyondRange"]);
    expect(bandAt(BOW, 9000)).toBeNull();
  });

  test("+1 at short range, −1 at long, and medium with no map", () => {
    expect([["shortRange"], ["longRange"], []].map((band) => totals("bow", band)[0])).toEqual([16, 14, 15]);
    expect(totals("sword", ["beyondRange"])).toEqual([15, 6]);
  });

  test("cannot reach further", () => {
    expect(objection(() => totals("bow", ["beyondRange"]))).toMatchObject({ rule: "d20/range", say: "beyondRange" });
  });
});

describe("agrimoor/high-ground", () => {
  test("begins at 10 ft, or 3 m", () => {
    expect([9, 10, -10, inFeet(3, "m")].map(isHighGround)).toEqual([false, true, false, true]);
  });

  test("a missile keeps the higher of two dice, however many causes, and a sword does not", () => {
    const [reason, line] = duel().run(aimed("ann", "bow", "ogre", ["highGround", "highGround"]), [3, 17, 4]).notes;
    expect(reason).toMatchObject({ rule: "agrimoor/high-ground", say: "hasAdvantage" });
    expect(line).toMatchObject({ roll: { total: 17, thrown: [{ faces: [3, 17] }] } });
    expect(totals("sword", ["highGround"])).toEqual([15, 6]);
  });
});

describe("agrimoor/water", () => {
  test("−2 to attack and damage above it, once for a missile, and −4 beneath", () => {
    expect(totals("sword", ["inWater"])).toEqual([13, 4]);
    expect(totals("bow", ["inWater"], duel({ statuses: ["inWater"] }))).toEqual([13, 4]);
    expect(totals("sword", ["inWater", "underwater"])).toEqual([11, 2]);
  });

  test("missile weapons do not work beneath it", () => {
    expect(objection(() => totals("bow", ["underwater"]))).toMatchObject({ rule: "agrimoor/water" });
  });

  test("a status counts unasked, unless it is switched off", () => {
    expect(totals("sword", [], duel({ statuses: ["underwater"] }))).toEqual([11, 2]);
    expect(totals("bow", ["not:underwater"], duel({ statuses: ["underwater"] }))).toEqual([15, 6]);
  });
});

describe("agrimoor/unstable-surface", () => {
  test("missiles are at −4, and melee is not", () => {
    expect(totals("bow", ["unstable"])).toEqual([11, 6]);
    expect(totals("sword", ["unstable"])).toEqual([15, 6]);
  });

  test("spells cannot be cast, and magic items work", () => {
    const spell: Power = { ...POTION, id: "cure", source: "spell", consumed: false };
    const game = duel({ statuses: ["unstable"], powers: [spell, POTION], hp: 1, maxHp: 10 });
    const use = (item: string) => game.run({ kind: "use", who: "ann", item, targets: ["ann"] }, [3]);
    expect(objection(() => use("cure"))).toMatchObject({ rule: "agrimoor/unstable-surface" });
    use("potion");
    expect(game.vitals("ann").hp).toBe(5);
  });
});

describe("labyrinth/charge", () => {
  test("gives +1 to hit in melee", () => {
    const charging = (arm: string) => totals(arm, ["charge"], duel({}, { extras: ["labyrinth/charge"] }));
    expect([charging("sword"), charging("bow")]).toEqual([
      [16, 6],
      [15, 6],
    ]);
  });

  test("is at least 10 ft, towards the target", () => {
    expect([5, 10].map((feet) => isCharge({ feet, heading: EAST }, EAST))).toEqual([false, true]);
    const towards = (bearing: number) => isCharge({ feet: 20, heading: EAST }, bearing);
    expect([225, 330, NORTH, WEST].map(towards)).toEqual([true, true, false, false]);
  });

  test("is straight though it zigzags through the grid, but not round a corner or there and back", () => {
    expect(isStraight(path([0, 0], [1, 0], [2, 1], [3, 1], [4, 2]))).toBe(true);
    expect(isStraight(path([0, 0], [1, 0], [1, 1]))).toBe(false);
    expect(isStraight(path([0, 0], [-1, 0], [3, 0]))).toBe(false);
    expect(isStraight(path([0, 0], [2, 0], [0, 0]))).toBe(false);
  });
});

describe("agrimoor/shield-arc", () => {
  /** The squares about a defender, clockwise from the south. */
  const RING = path([0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1], [1, 0], [1, 1]);
  /** Clockwise from straight ahead. */
  const COVERED = { left: "SS----SS", right: "SSS----S" };
  const cases = (["left", "right"] as const).flatMap((hand) => RING.map((_, turn) => ({ hand, turn })));

  test.each(cases)("the eight squares, with the shield on the $hand, turned $turn eighths", ({ hand, turn }) => {
    const squaresFromAhead = [...RING.slice(turn), ...RING.slice(0, turn)];
    const covered = squaresFromAhead.map((square) => {
      const game = guarded({ profile: { shieldHand: hand } });
      face(game, turn * 45);
      return acAgainst(game, bearingOf(square, { x: 0, y: 0 })) === 11 ? "S" : "-";
    });
    expect(covered.join("")).toBe(COVERED[hand]);
  });

  function guarded(traits: Traits = {}, initiative = PARTY_FIRST): Game {
    return fight([character("ann", { worn: [SHIELD], ...traits }), monster("ogre", { hp: 30 })], initiative);
  }

  function face(game: Game, facing: number, by: "turn" | "move" = "turn") {
    return game.run({ kind: "face", turns: [{ who: "ann", facing, by }] });
  }

  function asideAgainst(game: Game, bearing: number | null, circumstances: string[] = []) {
    return game.run(aimed("ogre", "sword", "ann", circumstances, bearing), [2]).notes[0]?.aside;
  }

  function acAgainst(...args: Parameters<typeof asideAgainst>) {
    return asideAgainst(...args)?.values?.ac;
  }

  function facing(game: Game) {
    const draft = game.look();
    return facingOf(draft, draft.creature("ann"));
  }

  test("a boundary favours the defender", () => {
    const edges = [67.4, 67.5, 67.6, 247.4, 247.5, 247.6];
    expect(edges.map((edge) => shieldCovers(NORTH, "left", edge))).toEqual([false, true, true, true, true, false]);
    expect([112.4, 112.5, 292.5, 292.6].map((edge) => shieldCovers(NORTH, "right", edge))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  test("a large defender's whole flank is flank, and only its corner is in front", () => {
    const covers = (attacker: Footprint) =>
      shieldCovers(NORTH, "left", gapBetween(squares(0, 0, 3), attacker).bearing ?? NaN);
    expect([-1, 0, 1, 2, 3].map((y) => covers(squares(3, y)))).toEqual([true, false, false, false, false]);
    expect([-1, 0, 1, 2, 3].map((y) => covers(squares(-1, y)))).toEqual([true, true, true, true, false]);
    expect([squares(3, -2, 2), squares(3, -1, 2)].map(covers)).toEqual([true, false]);
  });

  test("the shield counts until there is a facing, and with no map it is a switch", () => {
    const game = guarded();
    expect([acAgainst(game, NORTH), acAgainst(game, SOUTH)]).toEqual([11, 11]);
    expect(asideAgainst(game, null, ["pastShield"])).toEqual({
      say: "againstAcPastShield",
      who: "ann",
      values: { ac: 10 },
    });
    face(game, NORTH);
    expect([acAgainst(game, NORTH), acAgainst(game, NORTH, ["not:pastShield"])]).toEqual([10, 11]);
    expect(asideAgainst(guarded({ worn: [] }), null, ["pastShield"])?.say).toBe("againstAc");
  });

  test("an attack turns its maker, and undoing it turns them back", () => {
    const game = guarded();
    const card = game.run(aimed("ann", "sword", "ogre", [], EAST), [2]);
    expect(facing(game)).toBe(EAST);
    game.undo(card);
    expect(facing(game)).toBeNull();
  });

  test.each(["step", "retreat"])("a %s keeps the facing, declared before or after the move", (deed) => {
    for (const declaredFirst of [true, false]) {
      const game = guarded();
      face(game, EAST);
      if (declaredFirst) game.member("ann").deeds.push(deed);
      face(game, WEST, "move");
      expect(facing(game)).toBe(declaredFirst ? EAST : WEST);
      if (!declaredFirst) game.member("ann").deeds.push(deed);
      expect(facing(game)).toBe(EAST);
      game.nextRound(PARTY_FIRST);
      expect(game.member("ann").facing).toBe(EAST);
    }
  });

  test("in a tie, whether the defender has struck yet makes no difference", () => {
    const game = guarded({}, TIED);
    face(game, NORTH);
    const before = acAgainst(game, SOUTH);
    game.run(aimed("ann", "sword", "ogre", [], SOUTH), [2]);
    expect([before, acAgainst(game, SOUTH)]).toEqual([11, 11]);
    game.nextRound(TIED);
    expect(acAgainst(game, SOUTH)).toBe(10);
  });

  test("only its owner turns a creature, and only under this rule", () => {
    const command = { kind: "face" as const, turns: [{ who: "ann", facing: 0 }] };
    expect(refusal(() => guarded().run(command, [], { as: "ogre" }))).toBe("notYours");
    expect(refusal(() => duel({}, { extras: [] }).run(command))).toBe("facingNotKept");
    expect(refusal(() => face(guarded(), 400))).toBe("badCommand");
  });
});
