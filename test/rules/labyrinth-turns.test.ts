import { describe, expect, it } from "vitest";
import { aimsOf } from "../../src/rules/actions/attack";
import { readCommand, type FullCommand } from "../../src/rules/actions";
import { PRESETS } from "../../src/rules/ruleset/presets";
import {
  BOW,
  character,
  COMBAT,
  fight,
  MISSILE,
  monster,
  muster,
  objection,
  PARTY_FIRST,
  refusal,
  scene,
  SWORD,
  weapon,
  type Game,
} from "./support";

const LABYRINTH = PRESETS.labyrinth;
const CROSSBOW = weapon("crossbow", "1d6", { use: "missile", crossbow: true });
const hero = character("hero", { speed: 20, weapons: [SWORD, BOW, CROSSBOW], powers: [MISSILE] });
const orc = monster("orc", { hp: 30 });
const MISS = [1];

const start = () => fight([hero, orc], PARTY_FIRST, LABYRINTH);
const declare = (game: Game, deed: string, moved = 0) =>
  game.run({ kind: "declare", who: "hero", deed, whereabouts: { moved } }, [], { as: "hero" });
const blow = (arms: string, moved = 0) =>
  ({
    kind: "attack",
    attacks: [{ who: "hero", weapon: arms, aims: [{ target: "orc" }], whereabouts: { moved } }],
  }) as never;
const attack = (game: Game, arms: string, moved = 0) => game.run(blow(arms, moved), MISS, { as: "hero" });
const cast = (game: Game, moved = 0) =>
  game.run({ kind: "use", who: "hero", item: MISSILE.id, targets: ["orc"], whereabouts: { moved } }, [1]);
const feet = (deed: string) => declare(start(), deed).notes.at(-1)?.values?.feet;

describe("labyrinth/cyclical-initiative", () => {
  it("rolls 1d6 a side once, with no DEX, and repeats the order", () => {
    const game = muster([character("hero", { dex: 18 }), orc], LABYRINTH);
    expect(game.begin([6, 5]).tape.map(({ sides }) => sides)).toEqual([6, 6]);
    expect(game.order).toEqual([["foes"], ["party"]]);
    expect([game.nextRound().tape, game.nextRound().tape]).toEqual([[], []]);
    expect([game.state.round?.number, game.order]).toEqual([3, [["foes"], ["party"]]]);
  });

  it("rerolls only the tied sides, until none is tied", () => {
    const sides = ["a", "b", "c", "d"].map((side) => monster(side, { side }));
    const game = fight(sides, [3, 3, 3, 5, 1, 4, 4, 2, 6], LABYRINTH);
    expect(game.order).toEqual([["d"], ["c"], ["b"], ["a"]]);
    game.nextRound();
    expect(game.order).toEqual([["d"], ["c"], ["b"], ["a"]]);
  });

  it("fits in a late side that ties, and leaves the others in their order", () => {
    const game = fight([hero, orc], [4, 4, 2, 5], LABYRINTH).add(monster("wolf", { side: "wolves" }));
    game.next([4, 6]);
    expect(game.order).toEqual([["party"], ["wolves"], ["foes"]]);
    game.nextRound();
    expect(game.order).toEqual([["wolves"], ["party"], ["foes"]]);
  });

  it("lets a player roll for the party, and roll the party's reroll", () => {
    const game = fight([character("hero", { attended: true }), orc], [3], LABYRINTH);
    const { tape } = game.run({ kind: "rollInitiative", combat: COMBAT, group: "party" }, [3, 1, 2], { as: "hero" });
    expect(tape.map(({ by }) => by)).toEqual(["hero", null, "hero"]);
    expect(game.acting).toEqual(["hero"]);
  });
});

describe("labyrinth/surprise", () => {
  it.each([1, 2, 3, 4, 5, 6])("surprises a side on 1 or 2, when its d6 shows %i", (face) => {
    const game = muster([hero, orc], LABYRINTH);
    game.begin(face <= 2 ? [face, 6] : [face, 6, ...PARTY_FIRST], { surprise: true });
    expect([game.phase, game.acting]).toEqual([face <= 2 ? "surprise" : "action", ["hero"]]);
  });

  it("cancels when both sides are surprised", () => {
    const game = muster([hero, orc], LABYRINTH);
    expect(game.begin([1, 2, ...PARTY_FIRST], { surprise: true }).said).toContain("allSurprised");
  });
});

describe("labyrinth/actions", () => {
  it("allows the move for an attack or a charge, three times it for a run, and none for a spell", () => {
    expect(["charge", "run", "cast"].map(feet)).toEqual([20, 60, 0]);
    expect(refusal(() => attack(start(), "sword", 20))).toBeNull();
    expect(objection(() => attack(start(), "bow", 25))).toMatchObject({ say: "movedTooFar", values: { feet: 20 } });
    expect(refusal(() => declare(start(), "run", 65))).toBe("movedTooFar");
    expect(objection(() => cast(start(), 5))).toMatchObject({ rule: "labyrinth/actions", say: "movedAtAll" });
  });

  it("objects to an attack after a run, until the GM gives leave", () => {
    const game = start();
    declare(game, "run");
    expect(objection(() => attack(game, "sword"))).toMatchObject({ rule: "labyrinth/actions", waiver: "ask" });
    expect(game.run(blow("sword"), MISS, { as: "hero", allowed: true }).said).toEqual(["attack.misses"]);
  });

  it("counts several blows as one attack, and a second spell as a second action", () => {
    const game = start();
    attack(game, "sword");
    game.attack("hero", "orc", MISS, { weapon: null });
    expect(game.member("hero").deeds).toEqual(["melee"]);
    expect(refusal(() => cast(game))).toBe("noRoomFor.spell");
    game.nextRound();
    declare(game, "cast");
    cast(game);
    expect(refusal(() => cast(game))).toBe("noRoomFor.spell");
  });

  it("forgets a deed when the next turn starts, or when its card is undone", () => {
    const game = start();
    game.undo(declare(game, "run"));
    declare(game, "retreat");
    expect(refusal(() => declare(game, "retreat"))).toBe("alreadyDeclared");
    game.next();
    expect(game.member("hero").deeds).toEqual(["retreat"]);
    game.next();
    expect(game.member("hero").deeds).toEqual([]);
  });

  it("gives a charge that is declared with no map its circumstance, in melee alone", () => {
    const game = start();
    declare(game, "charge");
    const circumstances = (arms: string) =>
      (readCommand(blow(arms)) as FullCommand<"attack">).attacks.flatMap(
        (one) => aimsOf(game.look(), one)[0].circumstances,
      );
    expect([circumstances("sword"), circumstances("bow")]).toEqual([["charge"], []]);
  });

  it("has no turns outside a fight, and no limits under rules without it", () => {
    expect(refusal(() => declare(scene([hero], LABYRINTH), "run"))).toBe("hasNoTurn");
    const game = fight([hero, orc]);
    expect(refusal(() => declare(game, "run"))).toBe("noSuchDeed");
    attack(game, "crossbow", 100);
    expect(game.member("hero").deeds).toEqual([]);
  });
});

describe("labyrinth/crossbow", () => {
  it("takes the whole round, with no movement before or after", () => {
    const rule = "labyrinth/crossbow";
    expect(objection(() => attack(start(), "crossbow", 5))).toMatchObject({ rule, say: "movedAtAll", waiver: "ask" });
    const game = start();
    declare(game, "crossbow");
    attack(game, "crossbow");
    expect(objection(() => declare(game, "step"))).toMatchObject({ rule, say: "noRoomFor.step" });
    expect(objection(() => attack(game, "sword"))).toMatchObject({ rule });
  });
});

describe("labyrinth/five-foot-step", () => {
  it("allows 5 ft, and a blow before or after", () => {
    expect([feet("step"), refusal(() => declare(start(), "step", 10))]).toEqual([5, "movedTooFar"]);
    const game = start();
    attack(game, "sword");
    declare(game, "step", 5);
    expect(refusal(() => attack(game, "sword", 5))).toBeNull();
  });

  it("objects to a shot after the step", () => {
    const game = start();
    declare(game, "step");
    expect(objection(() => attack(game, "bow", 5))).toMatchObject({ rule: "labyrinth/five-foot-step", waiver: "ask" });
  });
});

describe("labyrinth/fighting-retreat", () => {
  it("allows 10 ft of a 20 ft move, with no free attacks and no attack", () => {
    const game = start();
    const card = game.run({ kind: "declare", who: "hero", deed: "retreat", whereabouts: { engaged: ["orc"] } });
    expect(card.notes).toMatchObject([{ say: "declares.retreat", values: { feet: 10 } }]);
    expect(objection(() => attack(game, "sword"))).toMatchObject({ rule: "labyrinth/fighting-retreat" });
  });

  it("objects to a retreat after an attack", () => {
    const game = start();
    attack(game, "sword");
    expect(objection(() => declare(game, "retreat"))).toMatchObject({ rule: "labyrinth/fighting-retreat" });
  });
});
