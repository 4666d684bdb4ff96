import { describe, expect, test } from "vitest";
import type { Command } from "../../src/rules/actions";
import type { Affairs } from "../../src/rules/creature";
import { PRESETS } from "../../src/rules/ruleset/presets";
import { perceptionOf } from "../../src/rules/warbands/dim-light";
import { warbandsTurn } from "../../src/rules/warbands/turn";
import { fight, objection, PARTY_FIRST, refusal, scene, weapon, type Game, type Settings } from "./support";
import { adventurer, bandit, WARBANDS, type PercentileTraits } from "./support/percentile";

const HOUR = 3600;
const TORREN = { str: 70, con: 70, endurance: 20, dr: 10 };
const LIRA = { str: 20, con: 30, dex: 90, dr: 5, bonus: { targets: -10 } };
/** Side initiative keeps these fights to two dice a round. */
const SIDES: Settings = { ...WARBANDS, initiative: PRESETS.agrimoor.initiative, surprise: PRESETS.agrimoor.surprise };
const AGAIN = { insist: ["turn.actionSpent"] };
/** Meets the ogre's target of 10 with no margin, so that each weapon does just what its name says. */
const HIT = 10;
const weapons = [5, 60, 80].map((damage) => weapon(`w${damage}`, String(damage - 5)));

function brawl(traits: PercentileTraits = TORREN, settings: Settings = {}): Game {
  const sheets = [adventurer("hero", traits), adventurer("friend"), bandit("ogre", { weapons })];
  return fight(sheets, [1, 4], { ...SIDES, ...settings });
}

const strike = (game: Game, damage: number, faces = [HIT], target: string | null = "hero") =>
  game.attack("ogre", target, faces, { weapon: `w${damage}`, ...AGAIN });
const affairs = (game: Game, id = "hero") => game.stored.affairs[id] as Affairs;
const hp = (game: Game) => game.vitals("hero").hp;

describe("warbands/reaction", () => {
  test("Torren, hit for 80, braces with a 40: 80 − 50 − 10 = 20, and 280 hp become 260", () => {
    const game = brawl();
    const card = strike(game, 80);
    expect([hp(game), affairs(game).incoming[0]?.amount]).toEqual([280, 80]);
    expect(refusal(() => game.press(card, "defend.brace", [40], { as: "friend" }))).toBe("notYours");
    game.press(card, "defend.brace", [40], { as: "hero" });
    expect([hp(game), affairs(game).incoming]).toEqual([260, []]);
    expect(refusal(() => game.press(card, "defend.take"))).toBe("defence.answered");
  });

  test("Lira, hit for 60, dodges with a 30: 60 − 50 − 5 = 5, and 100 hp become 95", () => {
    const game = brawl(LIRA);
    game.press(strike(game, 60), "defend.dodge", [30]);
    expect(hp(game)).toBe(95);
  });

  test.each([
    ["brace", 88, 215],
    ["brace", 91, 210],
    ["dodge", 48, 212],
    ["none", null, 210],
    ["best", 40, 260],
  ] as const)("a standing choice of %s, rolling %s, leaves %i hp at once", (reaction, roll, left) => {
    const game = brawl({ ...TORREN, reaction });
    strike(game, 80, roll ? [HIT, roll] : [HIT]);
    expect(hp(game)).toBe(left);
  });

  test("an NPC takes its better chance unasked, against a spell too", () => {
    const game = fight([adventurer("hero"), bandit("ogre", { dex: 60, dr: 2 })], PARTY_FIRST, SIDES);
    const card = game.run({ kind: "use", who: "hero", item: "fireBolt", targets: ["ogre"] }, [10, 52]);
    expect(card.said).toContain("defence.dodge.passed");
    expect(game.vitals("ogre").hp).toBe(190);
  });

  test("of several waiting hits one gets the reaction, which returns when the round starts", () => {
    const game = brawl();
    strike(game, 60);
    game.press(strike(game, 80), "defend.brace", [40]);
    expect([hp(game), affairs(game).incoming]).toEqual([210, []]);
    strike(game, 60);
    expect(hp(game)).toBe(160);
    game.nextRound(PARTY_FIRST);
    expect(strike(game, 60).said).toContain("defence.incoming");
  });

  test("taking a hit keeps the reaction, and one left from the last round does not spend this round's", () => {
    const game = brawl();
    game.press(strike(game, 60), "defend.take");
    const late = strike(game, 80);
    game.nextRound(PARTY_FIRST);
    game.press(late, "defend.brace", [40]);
    expect([hp(game), game.member("hero").reacted]).toEqual([210, false]);
  });

  test("DR comes off without the reaction, stops at 0, and is no help against typed damage", () => {
    const game = brawl(TORREN, { extras: [] });
    strike(game, 80);
    strike(game, 5);
    game.harm("hero", 7);
    expect(hp(game)).toBe(203);
  });

  test("the helpless do not react", () => {
    const game = brawl({ ...TORREN, statuses: ["asleep"] });
    strike(game, 80);
    expect(hp(game)).toBe(210);
  });

  test("a waiting hit is halved or undone, leaving the others", () => {
    const game = brawl();
    const [first, second] = [strike(game, 80), strike(game, 60)];
    const halved = game.amend(first, 0.5);
    expect(affairs(game).incoming.map(({ amount }) => amount)).toEqual([60, 40]);
    game.undo(second);
    game.press(halved, "defend.take");
    expect([hp(game), affairs(game).incoming]).toEqual([250, []]);
  });

  test("an answered hit is doubled with the same roll, and undoing it gives the reaction back", () => {
    const game = brawl();
    const card = strike(game, 80);
    const answer = game.press(card, "defend.brace", [40]);
    game.amend(card, 2);
    expect(hp(game)).toBe(180);
    expect(refusal(() => game.undo(answer))).not.toBeNull();
    game.undo(card);
    expect([hp(game), game.member("hero").reacted]).toEqual([280, false]);
    game.amend(card, 1);
    expect([hp(game), game.member("hero").reacted]).toEqual([260, true]);
  });

  test("hits that landed together are undone in either order", () => {
    const game = brawl();
    const [first, second] = [strike(game, 80), strike(game, 60)];
    game.press(first, "defend.brace", [40]);
    game.undo(first);
    expect(hp(game)).toBe(230);
    game.undo(second);
    expect(hp(game)).toBe(280);
  });

  test("undoing the answer puts the hit back", () => {
    const game = brawl();
    const card = strike(game, 80);
    game.undo(game.press(card, "defend.dodge", [99]));
    expect([hp(game), game.member("hero").reacted]).toEqual([280, false]);
    game.press(card, "defend.brace", [40]);
    game.undo(card);
    expect(hp(game)).toBe(280);
  });

  test("a standing choice's roll is kept at another strength", () => {
    const game = brawl({ ...TORREN, reaction: "brace" });
    game.amend(strike(game, 80, [HIT, 40]), 2);
    expect(hp(game)).toBe(180);
  });

  test("a hit with no target, or for the GM to confirm, pauses once it is applied", () => {
    const game = brawl(TORREN, { confirming: true });
    const [unaimed, aimed] = [strike(game, 60, [HIT], null), strike(game, 80)];
    expect(affairs(game).incoming).toEqual([]);
    game.run({ kind: "amend", card: unaimed.id, multiplier: 1, targets: ["hero"] });
    game.press(game.amend(aimed, 1), "defend.brace", [40]);
    expect(hp(game)).toBe(210);
    game.amend(unaimed, 0.5);
    expect(hp(game)).toBe(240);
  });

  test("a hit outlasts the fight, and must be answered before a rest", () => {
    const game = brawl();
    strike(game, 80);
    const reminder = game.endFight();
    expect(refusal(() => game.run({ kind: "rest", party: [{ who: "hero" }], length: 1 }))).toBe("defence.first");
    game.press(reminder, "defend.brace", [40]);
    expect(hp(game)).toBe(260);
  });
});

describe("warbands/critical-defence", () => {
  test.each([
    ["always", 280],
    ["never", 255],
  ])("%s: a dodge of 5 leaves %i hp", (criticalDefence, left) => {
    const game = brawl(TORREN, { options: { criticalDefence } });
    game.press(strike(game, 80), "defend.dodge", [5]);
    expect(hp(game)).toBe(left);
  });

  test.each([
    ["cancel", 280],
    ["margin", 255],
  ])("ask: the damage waits for the GM, whose call of %s leaves %i hp", (call, left) => {
    const game = brawl();
    const attack = strike(game, 80);
    const card = game.press(attack, "defend.dodge", [5], { as: "hero" });
    expect(refusal(() => game.press(card, `defend.${call}`, [], { as: "hero" }))).toBe("gmOnly");
    game.press(card, `defend.${call}`);
    expect(hp(game)).toBe(left);
    game.undo(attack);
    expect([hp(game), game.member("hero").reacted]).toEqual([280, false]);
  });
});

function swing(moved: number, circumstances: string[] = []): Command {
  const aims = [{ target: "ogre", circumstances }];
  return { kind: "attack", attacks: [{ who: "hero", weapon: "sword", aims, whereabouts: { moved } }] };
}

describe("warbands/turn", () => {
  const remark = (game: Game) => {
    const draft = game.look();
    const saying = warbandsTurn.remark?.(draft, draft.creature("hero"));
    return [saying?.say, saying?.values?.feet];
  };

  test("a second standard action needs the GM's leave, until the next round", () => {
    const game = brawl();
    game.run(swing(0), [90]);
    const spell: Command = { kind: "use", who: "hero", item: "fireBolt", targets: ["ogre"] };
    expect(objection(() => game.run(spell))).toMatchObject({ say: "turn.actionSpent", waiver: "ask" });
    game.run(spell, [90], { as: "hero", allowed: true });
    game.nextRound(PARTY_FIRST);
    expect(refusal(() => game.run(swing(0), [90]))).toBeNull();
  });

  test("speed limits the move, and is halved on rugged ground: 40 ft is 20", () => {
    const game = brawl({ speed: 40 });
    expect(refusal(() => game.run(swing(45)))).toBe("turn.tooFar");
    expect(objection(() => game.run(swing(25, ["rugged"])))?.values).toEqual({ moved: 25, feet: 20 });
    expect(refusal(() => game.run(swing(20, ["rugged"]), [90]))).toBeNull();
  });

  test("the tracker is told what is left", () => {
    const game = brawl({ speed: 40 });
    expect(remark(game)).toEqual(["turn.left.both", 40]);
    game.run({ kind: "move", moves: [{ who: "hero", feet: 25, rugged: true }] });
    game.run(swing(0), [90]);
    expect(remark(game)).toEqual(["turn.over.reaction", 5]);
    game.nextRound([4, 1]);
    expect(remark(game)).toEqual(["turn.left.both", 40]);
  });

  test("with labyrinth/actions the limits of both hold", () => {
    const game = brawl({}, { extras: ["warbands/turn", "labyrinth/actions"] });
    game.run(swing(0), [90]);
    expect(refusal(() => game.run(swing(0)))).toBe("turn.actionSpent");
    expect(refusal(() => game.run({ kind: "declare", who: "hero", deed: "run" }))).toBe("noRoomFor.run");
  });
});

describe("warbands/downed", () => {
  function dying(): Game {
    const game = scene([adventurer("hero", TORREN), bandit("ogre", { weapons })], WARBANDS);
    game.press(game.harm("hero", 999), "fate.dying");
    return game;
  }

  test("the GM picks, and is offered unconscious for a character and dead for an NPC", () => {
    const game = brawl();
    const [hero, ogre] = [game.harm("hero", 999), game.harm("ogre", 999)];
    expect(refusal(() => game.run(swing(0)))).toBe("cannotAct");
    expect(refusal(() => game.press(hero, "fate.dead", [], { as: "hero" }))).toBe("gmOnly");
    game.press(hero, "usualFate.unconscious");
    game.undo(game.press(ogre, "fate.dying"));
    game.press(ogre, "usualFate.dead");
    expect(refusal(() => game.press(hero, "fate.dead"))).toBe("downed.nothingToDecide");
    game.endFight();
    expect([game.vitals("hero"), game.vitals("ogre")]).toMatchObject([{ life: "up", hp: 1 }, { life: "dead" }]);
  });

  test("the dying roll CON + Endurance − 60 each hour, and a failure leaves them dying", () => {
    const game = dying();
    expect(game.passTime(HOUR - 1).said).toEqual([]);
    expect(refusal(() => game.run({ kind: "dyingRoll", who: "hero" }))).toBe("downed.noRollDue");
    const due = game.passTime(1);
    expect(game.passTime(6).said).toEqual([]);
    expect(game.press(due, "dyingRoll", [31], { as: "hero" }).said).toEqual(["downed.roll.failed"]);
    game.press(game.passTime(HOUR), "dyingRoll", [30]);
    expect(game.vitals("hero").life).toBe("stable");
    game.passTime(HOUR);
    expect(game.vitals("hero")).toMatchObject({ life: "up", hp: 1 });
  });

  test("a leap of ten years calls for one roll, and a clock put back starts the hour again", () => {
    const game = dying();
    expect(game.passTime(87_600 * HOUR).said).toEqual(["downed.rollDue"]);
    expect(game.passTime(-175_200 * HOUR).said).toEqual([]);
    expect(game.passTime(HOUR).said).toEqual(["downed.rollDue"]);
  });

  test("the dying make no death saves, and an attack on them is rolled and put to the GM", () => {
    const game = dying();
    expect(refusal(() => game.deathSave("hero", 20))).toBe("noSaveDue");
    expect(game.attack("ogre", "hero", [HIT], { weapon: "w60", insist: ["targetIsDown"] }).said).toContain(
      "downed.falls",
    );
    expect(game.vitals("hero").life).toBe("dying");
  });

  test("healing gets the downed up, and so does undoing the blow", () => {
    const game = brawl();
    const blow = game.harm("hero", 999);
    game.press(blow, "fate.dead");
    game.undo(blow);
    expect(game.vitals("hero")).toMatchObject({ life: "up", hp: 280 });
    game.harm("hero", 999);
    game.heal("hero", 40);
    expect(game.vitals("hero")).toMatchObject({ life: "up", hp: 40, savesOwed: 0 });
  });
});

describe("warbands/rest", () => {
  test.each([
    [1, [], 36, 5],
    [7, [], 36, 5],
    [8, [], 141, 0],
    [9, [], 176, 0],
    [9, [4], 36, 5],
    [16, [], 280, 0],
  ])(
    "%i hours, broken in %j, bring Torren from 1 hp to %i and fatigue to %i",
    (length, interrupted, after, fatigue) => {
      const spent = {
        hp: 1,
        maxHp: 280,
        affairs: { fatigue: 5, manaSpent: 30 },
        vitals: { life: "unconscious" },
      } as const;
      const game = scene([adventurer("hero", { ...TORREN, ...spent })], WARBANDS);
      game.run({ kind: "rest", party: [{ who: "hero" }], length, interrupted });
      expect(game.vitals("hero")).toMatchObject({ hp: after, life: fatigue ? "unconscious" : "up" });
      expect(affairs(game)).toMatchObject({ fatigue, manaSpent: fatigue ? 30 : 0 });
      expect(game.time).toBe(length * HOUR);
    },
  );
});

describe("warbands/dim-light", () => {
  const targetOf = (game: Game, circumstances: string[]) =>
    game.run(swing(0, circumstances), [95], AGAIN).notes.find(({ roll }) => roll?.under)?.roll?.under?.target;

  test("attacks are at −20, by circumstance or status, and so is Perception", () => {
    const game = brawl({ str: 70, melee: 30 });
    expect([targetOf(game, []), targetOf(game, ["dimLight"])]).toEqual([60, 40]);
    game.setStatus("hero", "dimLight");
    expect([targetOf(game, []), targetOf(game, ["not:dimLight"])]).toEqual([40, 60]);
    expect(perceptionOf(game.look(), game.look().creature("hero"))).toEqual([{ label: "dimLight", value: -20 }]);
  });

  test("the target's cover adds 20 Difficulty", () => {
    const game = brawl({ str: 70, melee: 30, statuses: ["cover"] });
    expect([targetOf(game, []), targetOf(game, ["cover"])]).toEqual([60, 40]);
    game.setStatus("ogre", "cover");
    expect(targetOf(game, [])).toBe(40);
  });
});
