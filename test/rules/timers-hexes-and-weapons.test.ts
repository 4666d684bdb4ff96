import { describe, expect, test } from "vitest";
import { readCommand, type FullCommand } from "../../src/rules/actions";
import { egoPoints } from "../../src/rules/asu/ego-points";
import { egoWeaponsOf, standingOf, type Bond } from "../../src/rules/asu/ego-weapon";
import { immunity } from "../../src/rules/asu/immunity";
import { hitDiceNow, loweredHitDice } from "../../src/rules/asu/lowered-hit-dice";
import { readTags } from "../../src/rules/asu/tags";
import { aimsOf } from "../../src/rules/actions/attack";
import { turnTimers } from "../../src/rules/south-house/turn-timers";
import { character, DYING, fight, monster, PARTY_FIRST, refusal, scene, type Game } from "./support";
import { arm, ASU, beast, fighter, rogue, sage, type DieTraits } from "./support/class-die";
import { MemoryDraft } from "./support/draft";

const HOUR = 3600;
const DAY = 24 * HOUR;
const seenBy = (game: Game, as: string) => new MemoryDraft(game, "look", { as });

describe("south-house/turn-timers", () => {
  const TIMERS = { extras: ["south-house/turn-timers"] };
  const timer = (who: string, name: string, turns: number) => ({ kind: "addTimer", who, name, turns }) as const;
  const left = (game: Game) =>
    game
      .look()
      .creature("ann")
      .affairs.timers.map((one) => one.left);

  test("a timer moves on its owner's turn alone, once for going back and forward, and says when it runs out", () => {
    const game = fight([character("ann"), monster("orc")], [4, 1], TIMERS);
    game.run(timer("ann", "Torch", 2), [], { as: "ann" });
    game.next();
    expect(left(game)).toEqual([1]);
    game.back();
    game.next();
    game.next([4, 1]);
    expect(left(game)).toEqual([1]);
    expect(game.next().notes).toContainEqual(expect.objectContaining({ say: "timer.runsOut", secret: false }));
    expect(left(game)).toEqual([]);
  });

  test("only an owner adds or removes one, with a name and a count, and both can be undone", () => {
    const game = scene([character("ann"), character("bob")], TIMERS);
    expect(refusal(() => game.run(timer("ann", "Torch", 2), [], { as: "bob" }))).toBe("notYours");
    expect(refusal(() => game.run(timer("ann", "  ", 2)))).toBe("timer.needsName");
    expect(refusal(() => game.run(timer("ann", "Torch", 0)))).toBe("outOfRange");
    const added = game.run(timer("ann", "Torch", 2));
    const remove = () => game.run({ kind: "removeTimer", who: "ann", timer: added.id });
    const removed = remove();
    expect(refusal(remove)).toBe("timer.gone");
    game.undo(removed);
    expect(left(game)).toEqual([2]);
    game.undo(added);
    expect(left(game)).toEqual([]);
  });

  test("a foe's timers are kept from players, and the Death Roll shows beside a character's", () => {
    const game = fight([character("ann", DYING), character("bob"), monster("orc")], PARTY_FIRST, TIMERS);
    expect(game.run(timer("orc", "Horn", 2)).notes[0]?.secret).toBe(true);
    game.run(timer("ann", "Torch", 3));
    const remark = (draft: MemoryDraft, id: string) => turnTimers.remark?.(draft, draft.creature(id));
    expect(remark(seenBy(game, "bob"), "orc")).toBeNull();
    expect(remark(game.look(), "orc")?.values).toEqual({ timers: "Horn: 2" });
    expect(remark(seenBy(game, "bob"), "ann")).toEqual({
      say: "timer.withDeathRoll",
      values: { timers: "Torch: 3", left: 1 },
    });
  });
});

describe("asu/lowered-hit-dice", () => {
  const hex = (amount: number, duration = 1, unit: "rounds" | "minutes" | "hours" = "minutes") => ({
    kind: "hex" as const,
    who: ["ogre"],
    amount,
    duration,
    unit,
  });
  const lair = () => scene([sage("ann"), beast("ogre", { hd: 5, hp: 20 })], ASU);
  const hitDice = (game: Game) => hitDiceNow(game.look(), game.look().creature("ogre"));

  test("hexes add up, stop at 0, leave hp alone, and follow the clock both ways", () => {
    const game = lair();
    game.run(hex(2, 1, "hours"));
    game.run(hex(4, 3, "rounds"));
    expect([hitDice(game), game.vitals("ogre").hp]).toEqual([0, 20]);
    const after = [29, 1, HOUR - 30, -1, -HOUR].map((seconds) => (game.passTime(seconds), hitDice(game)));
    expect(after).toEqual([0, 3, 5, 3, 5]);
  });

  test("a hex moves a monster down the order of the round in progress", () => {
    const game = fight([fighter("ann"), beast("ogre", { hd: 5 }), beast("orc", { hd: 3 })], [9], ASU);
    const card = game.run(hex(4));
    game.next();
    expect(game.acting).toEqual(["orc"]);
    game.undo(card);
    expect(hitDice(game)).toBe(5);
  });

  test("spent hexes do not pile up", () => {
    const game = lair();
    for (let count = 0; count < 30; count++) {
      game.run(hex(1));
      game.passTime(60);
    }
    expect(game.look().creature("ogre").affairs.hexes).toHaveLength(6);
  });

  test("a player must ask, and is not shown a foe's hit dice; a hex can be lifted and undone", () => {
    const game = lair();
    expect(refusal(() => game.run(hex(2), [], { as: "ann", insist: ["hex.ask"] }))).toBe("hex.ask");
    const laid = game.run(hex(2), [], { as: "ann", allowed: true });
    const remark = (draft: MemoryDraft) => loweredHitDice.remark?.(draft, draft.creature("ogre"))?.values;
    expect([remark(game.look()), remark(seenBy(game, "ann"))]).toEqual([{ now: 3, usual: 5 }, undefined]);
    const lift = { kind: "unhex", who: "ogre", hex: laid.id } as const;
    expect(refusal(() => game.run(lift, [], { as: "ann" }))).toBe("hex.askLift");
    const lifted = game.run(lift);
    expect(hitDice(game)).toBe(5);
    game.undo(lifted);
    expect(hitDice(game)).toBe(3);
    game.undo(laid);
    expect(hitDice(game)).toBe(5);
  });
});

describe("asu/immunity", () => {
  test.each([
    ["class die", ASU, fighter, beast],
    ["d20", { extras: ["asu/immunity"] }, character, monster],
  ] as const)("on the %s chassis, arrows do nothing to a skeleton, and the card says why", (_name, rules, ann, foe) => {
    const weapons = [arm("bow", { use: "missile", damage: "1d6", tags: ["arrows"] }), arm("sword", { damage: "1d6" })];
    const game = scene([ann("ann", { weapons }), foe("bones", { hp: 9, profile: { immunities: ["Arrows"] } })], rules);
    expect(game.attack("ann", "bones", [20], { weapon: "bow" }).said).toEqual(["immune"]);
    game.attack("ann", "bones", [20, 4]);
    expect(game.vitals("bones").hp).toBe(5);
  });

  test("an attack with no target, applied from its card, hurts only those who are not immune", () => {
    const weapons = [arm("bow", { use: "missile", damage: "1d6", tags: ["arrows"] })];
    const foes = [monster("bones", { hp: 9, profile: { immunities: ["Arrows"] } }), monster("orc", { hp: 9 })];
    const game = scene([character("ann", { weapons }), ...foes], { extras: ["asu/immunity"] });
    const card = game.attack("ann", null, [15, 4], { weapon: "bow" });
    const hp = () => [game.vitals("bones").hp, game.vitals("orc").hp];
    expect(game.run({ kind: "amend", card: card.id, multiplier: 1, targets: ["bones", "orc"] }).said).toContain(
      "immune",
    );
    expect(hp()).toEqual([9, 5]);
    game.amend(card, 2);
    expect(hp()).toEqual([9, 1]);
  });

  test("tags are typed with commas, and compared without case, spacing or accents", () => {
    expect(readTags(" Flèches, cold  iron,,fleches, ")).toEqual(["Flèches", "cold  iron"]);
    const weapons = [arm("bow", { tags: ["Flèches"] }), arm("sword", { tags: ["cold iron"] }), arm("club")];
    const bones = beast("bones", { profile: { immunities: ["FLECHES", "ColdIron"] } });
    const draft = scene([fighter("ann", { weapons }), bones], ASU).look();
    const tags = weapons.map(({ id }) => {
      const attack = { who: "ann", weapon: id, aims: [{ target: "bones" }] };
      const [declared] = (readCommand({ kind: "attack", attacks: [attack] }) as FullCommand<"attack">).attacks;
      return declared && immunity.foils?.(aimsOf(draft, declared)[0])?.values?.tag;
    });
    expect(tags).toEqual(["Flèches", "cold iron", undefined]);
  });
});

describe("asu/ego-points", () => {
  test("1 a Fighter level, ½ a Rogue level, none for a Sage, and CHA only if positive", () => {
    const points = [
      fighter("ann", { level: 3, cha: 16 }),
      fighter("ann", { level: 3, cha: 3 }),
      rogue("ann", { level: 3 }),
      sage("ann", { level: 10, cha: 13 }),
    ].map((sheet) => egoPoints(scene([sheet], ASU).look().creature("ann")));
    expect(points).toEqual([5, 3, 1.5, 1]);
  });
});

describe("asu/ego-weapon", () => {
  function armed(traits: DieTraits, bond: Partial<Bond> = {}, options = {}): Game {
    const weapons = [arm("sword", { ego: { score: 3, drawback: "Heavy as lead", penalty: 2 } })];
    const kit = { sword: { bond: { master: "", departed: false, morning: null, ...bond }, equipped: true } };
    const foes = [beast("orc", { hp: 30 }), fighter("bob", { hp: 30 })];
    return scene([{ ...fighter("ann", { ...traits, weapons }), kit }, ...foes], { ...ASU, options });
  }
  const standing = (game: Game) => egoWeaponsOf(game.look().creature("ann")).map(standingOf)[0];
  const event = (kind: "imprint" | "release" | "betray" | "bringBack") =>
    ({ kind: "egoEvent", who: "ann", item: "sword", event: kind }) as const;
  function morning(game: Game, seconds = DAY) {
    game.passTime(seconds);
    return game.run({ kind: "egoMorning", who: ["ann", "bob"] });
  }

  test("below the score the drawback is applied and named; at it, not; at double the GM may imprint", () => {
    expect([2, 3, 5, 6].map((level) => standing(armed({ level })))).toEqual([
      "unworthy",
      "accepted",
      "accepted",
      "imprintable",
    ]);
    const rolls = (level: number) =>
      armed({ level })
        .attack("ann", "orc", [15, 6])
        .notes.flatMap(({ roll }) => roll ?? []);
    expect(rolls(2).map(({ total }) => total)).toEqual([13, 4]);
    expect(rolls(2)[0]?.modifiers).toEqual([{ label: "Heavy as lead", value: -2 }]);
    expect(rolls(3).map(({ total }) => total)).toEqual([15, 6]);

    expect(refusal(() => armed({ level: 5 }).run(event("imprint")))).toBe("ego.cannot.imprint");
    const game = armed({ level: 6 });
    expect(refusal(() => game.run(event("imprint"), [], { as: "ann" }))).toBe("gmOnly");
    const card = game.run(event("imprint"));
    expect(standing(game)).toBe("imprinted");
    game.undo(card);
    expect(standing(game)).toBe("imprintable");
  });

  test("in another's hand it turns on them against its master, and tries to return", () => {
    const game = armed({ level: 6 }, { master: "bob" });
    game.attack("ann", "bob", [15, 6]);
    game.attack("ann", "orc", [15, 6]);
    expect([game.vitals("bob").hp, game.vitals("orc").hp, standing(game)]).toEqual([26, 24, "accepted"]);
    expect(morning(game).said).toEqual(["ego.morning", "ego.yearns"]);
    game.run(event("release"));
    expect([standing(game), morning(game).said]).toEqual(["imprintable", []]);
  });

  test("each morning's roll is secret and made once; a departed weapon is useless until brought back", () => {
    const game = armed({ level: 1 });
    const first = morning(game, 9 * DAY);
    expect(first.notes.map(({ secret }) => secret)).toEqual([true, true]);
    expect(game.press(first, "egoRoll", [2]).said).toEqual(["ego.stays"]);
    expect(refusal(() => game.press(first, "egoRoll"))).toBe("ego.noRollDue");
    const second = morning(game);
    game.undo(game.press(second, "egoRoll", [1]));
    expect(game.press(second, "egoRoll", [1]).said).toEqual(["ego.leaves", "ego.vanished"]);
    expect(refusal(() => game.attack("ann", "orc"))).toBe("ego.isGone");
    expect(morning(game).said).toEqual([]);
    game.run(event("bringBack"));
    expect(game.attack("ann", "orc", [2]).said).toEqual(["attack.misses"]);
  });

  test("the chance is an option, and only the unworthy are left or betrayed", () => {
    const game = armed({ level: 1 }, {}, { egoLeaving: 2 });
    expect(game.press(morning(game), "egoRoll", [2]).said).toContain("ego.vanished");
    expect(morning(armed({ level: 1 }, {}, { egoLeaving: 0 })).said).toEqual([]);
    expect(morning(armed({ level: 3 })).said).toEqual([]);
    expect(refusal(() => armed({ level: 3 }).run(event("betray")))).toBe("ego.cannot.betray");
    const weak = armed({ level: 1 });
    const card = weak.run(event("betray"));
    expect(weak.look().creature("ann").kit.sword?.equipped).toBe(false);
    weak.undo(card);
    expect(weak.look().creature("ann").kit.sword?.equipped).toBe(true);
  });
});
