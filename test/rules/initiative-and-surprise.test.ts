import { describe, expect, it } from "vitest";
import { mayReact } from "../../src/rules/fight/order";
import { PRESETS } from "../../src/rules/ruleset/presets";
import { isUnaware } from "../../src/rules/warbands/ambush";
import { band, character, COMBAT, fight, monster, muster, refusal, type Game } from "./support";
import { ASU, beast, fighter, rogue, sage } from "./support/class-die";
import { adventurer, bandit, WARBANDS } from "./support/percentile";

const SOUTH = PRESETS["south-house"];
const mark = (game: Game, members: string[], marks: object) =>
  game.run({ kind: "editMembers", combat: COMBAT, members, ...marks });
const totals = (game: Game) => Object.fromEntries(game.state.round?.rolls.map((one) => [one.group, one.total]) ?? []);
const order = (game: Game) => game.order.map((groups) => groups.join("+"));
const ask = (game: Game, check: typeof mayReact, id: string) => {
  const draft = game.look();
  return check(draft, draft.creature(id));
};

describe("warbands/initiative", () => {
  const torren = adventurer("torren", { dex: 60, perception: 40 });
  const veyra = adventurer("veyra", { dex: 90, perception: 70 });

  it("160 rolling 30 beats 100 rolling 60, and the order stands for the fight", () => {
    const game = muster([torren, veyra], WARBANDS);
    const { notes } = game.begin([60, 30]);
    expect(notes.flatMap(({ roll }) => roll?.under?.target ?? [])).toEqual([100, 160]);
    game.nextRound();
    expect(order(game)).toEqual(["veyra", "torren"]);
  });

  it("puts successes before failures, and breaks ties by the higher target", () => {
    const game = fight([bandit("a", { dex: 30 }), bandit("b", { dex: 30 }), torren, veyra], [50, 40, 90, 90], WARBANDS);
    expect(order(game)).toEqual(["veyra", "torren", "b", "a"]);
  });

  it("takes 20 off in dim light", () => {
    const game = muster([adventurer("lira", { statuses: ["dimLight"] })], WARBANDS);
    expect(game.begin([10]).notes.at(-1)?.roll?.under?.target).toBe(30);
  });

  it("waits for players, who roll only their own, and the GM rolls for the rest", () => {
    const party = ["kael", "lira"].map((id) => adventurer(id, { attended: true }));
    const game = muster([...party, bandit("thug")], WARBANDS);
    const call = game.begin([20]);
    game.press(call, "rollInitiative", [10], { as: "lira" });
    expect(refusal(() => game.press(call, "rollInitiative", [], { as: "lira" }))).toBe("nothingToRoll");
    const others = { kind: "rollInitiative", combat: COMBAT, group: "kael" } as const;
    expect(refusal(() => game.run(others, [], { as: "lira" }))).toBe("notYours");
    game.next([30]);
    expect(order(game)).toEqual(["lira", "thug", "kael"]);
  });

  it("gives a quick reinforcement the next turn, and its true place from the next round", () => {
    const game = fight([torren, veyra], [60, 30], WARBANDS).add(bandit("late"));
    game.next([10]);
    expect(order(game)).toEqual(["veyra", "late", "torren"]);
    game.nextRound();
    expect(order(game)).toEqual(["late", "veyra", "torren"]);
  });
});

describe("warbands/ambush", () => {
  function ambushed(faces: number[], settings = WARBANDS) {
    const foes = [bandit("dull", { wis: 20 }), bandit("keen", { wis: 30, perception: 10 })];
    const game = muster([adventurer("lira", { dex: 90, stealth: 10 }), adventurer("torren"), ...foes], settings);
    mark(game, ["lira"], { ambusher: true });
    return { game, card: game.begin(faces) };
  }

  it("Stealth 100 against the best Perception of 40, rolling 20, is a margin of 40 and heads round 1 only", () => {
    const { game, card } = ambushed([20, 10, 20, 90, 30]);
    expect(card.notes[0]?.roll?.under).toMatchObject({ target: 60, margin: 40 });
    expect(order(game)).toEqual(["lira", "dull", "keen", "torren"]);
    game.nextRound();
    expect(order(game)).toEqual(["dull", "keen", "torren", "lira"]);
  });

  it("leaves foes unaware until they have acted", () => {
    const { game } = ambushed([20, 10, 20, 90, 30]);
    const unaware = () => [...game.sheets.keys()].filter((id) => ask(game, isUnaware, id));
    expect(unaware()).toEqual(["dull", "keen"]);
    game.next();
    game.next();
    expect(unaware()).toEqual(["keen"]);
    game.nextRound();
    expect(unaware()).toEqual([]);
  });

  it("gives nothing on a failure", () => {
    const { game } = ambushed([61, 10, 20, 90, 30]);
    expect([game.acting, ask(game, isUnaware, "keen")]).toEqual([["dull"], false]);
  });

  it("heads the round under side initiative too", () => {
    const { game } = ambushed([20, 4, 1], { ...WARBANDS, initiative: "labyrinth/cyclical-initiative" });
    expect(order(game)).toEqual(["lira", "foes", "party"]);
    game.next();
    game.next();
    expect(game.acting).toEqual(["torren"]);
  });
});

function southAmbush() {
  const game = muster([character("hero"), character("thief"), ...band("goblin", 2)], SOUTH);
  mark(game, ["goblin1", "goblin2"], { ambusher: true });
  return game;
}

describe("south-house/mutual", () => {
  it("rolls initiative at once when nobody starts the fight", () => {
    const game = muster([character("hero"), monster("orc")], SOUTH);
    expect(game.begin([5, 10]).said).toContain("mutual");
    expect([game.phase, game.acting]).toEqual(["action", ["hero"]]);
  });
});

describe("south-house/surprise-round", () => {
  it("gives those who start it a free round in any order, and then initiative is rolled", () => {
    const game = southAmbush();
    game.begin();
    expect([game.phase, game.acting]).toEqual(["surprise", ["goblin1", "goblin2"]]);
    expect(refusal(() => game.attack("hero", "goblin1"))).toBe("cannotActSurprised");
    expect(refusal(() => mark(game, ["hero"], { ambusher: true }))).toBe("alreadyBegun");
    game.next([1, 20, 10]);
    expect(order(game)).toEqual(["hero", "thief", "foes"]);
  });
});

describe("south-house/surprised-reactions", () => {
  it("lets the surprised react, which other surprise parts do not", () => {
    const game = southAmbush();
    game.begin();
    expect([ask(game, mayReact, "hero"), ask(game, isUnaware, "hero")]).toEqual([true, true]);
    const other = muster([character("hero"), monster("orc")]);
    other.run({ kind: "editSide", combat: COMBAT, side: "party", stance: "surprised" });
    other.begin();
    expect([ask(other, mayReact, "hero"), ask(other, mayReact, "orc")]).toEqual([false, true]);
  });
});

describe("south-house/alert-defenders", () => {
  const save = (...members: string[]) => ({ kind: "alertSave" as const, combat: COMBAT, members });

  it("act after all the attackers, having made a save", () => {
    const game = southAmbush();
    game.run(save("hero", "thief", "goblin1"), [1, 20]);
    game.begin();
    expect(order(game)).toEqual(["goblin1+goblin2", "thief"]);
  });

  it("is the GM's to call for, and can be undone", () => {
    const game = southAmbush();
    expect(refusal(() => game.run(save("hero"), [], { as: "hero" }))).toBe("gmOnly");
    game.undo(game.run(save("hero"), [20]));
    expect(game.member("hero").alert).toBe(false);
  });

  it("is a Perception check on the percentile chassis", () => {
    const party = ["kael", "lira"].map((id) => adventurer(id, { perception: 30 }));
    const game = muster(party, { ...WARBANDS, surprise: SOUTH.surprise });
    game.run(save("kael", "lira"), [40, 41]);
    expect([game.member("kael").alert, game.member("lira").alert]).toEqual([true, false]);
  });
});

describe("south-house/initiative", () => {
  const chief = monster("chief", { profile: { unique: true, air: 2 } });
  const airy = (id: string, air: number) => monster(id, { profile: { air } });

  it("12 goblins, a chief and 5 characters make seven rolls, once", () => {
    const game = muster([...band("goblin", 12), chief, ...[1, 2, 3, 4, 5].map((n) => character(`pc${n}`))], SOUTH);
    expect(game.begin([10, 11, 1, 2, 3, 19, 20]).tape).toHaveLength(7);
    game.nextRound();
    expect(order(game)).toEqual(["pc5", "pc4", "chief", "foes", "pc3", "pc2", "pc1"]);
  });

  it("follows DEX while Air is empty, and breaks ties by the modifier and then for characters", () => {
    const party = [character("quick", { dex: 18 }), character("set", { dex: 18, profile: { air: 2 } })];
    const game = fight([chief, ...party], [10, 9, 10], SOUTH);
    expect(totals(game)).toEqual({ chief: 12, quick: 12, set: 12 });
    expect(order(game)).toEqual(["quick", "set", "chief"]);
  });

  it("takes the most frequent modifier, and the higher on a tie", () => {
    expect(totals(fight([airy("a", 1), airy("b", 1), airy("c", 3)], [10], SOUTH))).toEqual({ foes: 11 });
    expect(totals(fight([airy("a", 1), airy("c", 3)], [10], SOUTH))).toEqual({ foes: 13 });
  });

  it("lets the GM change the common modifier, even after the roll", () => {
    const game = fight([monster("orc"), character("hero"), character("thief")], [10, 20, 12], SOUTH);
    game.run({ kind: "editSide", combat: COMBAT, side: "foes", air: 3 });
    expect([totals(game).foes, order(game)]).toEqual([13, ["hero", "foes", "thief"]]);
    expect(refusal(() => game.run({ kind: "editSide", combat: COMBAT, side: "foes", air: 21 }))).toBe("outOfRange");
  });

  it("gives no second turn to a goblin made unique after it has acted", () => {
    const game = fight([...band("goblin", 2), character("hero")], [20, 10], SOUTH);
    game.next();
    game.sheets.set("goblin1", monster("goblin1", { profile: { unique: true } }));
    game.next([15]);
    expect([game.state.round?.number, order(game)]).toEqual([2, ["foes", "goblin1", "hero"]]);
  });
});

describe("south-house/ordinary-foes-last", () => {
  it("rolls only for characters and unique NPCs", () => {
    const sheets = [
      ...band("goblin", 3),
      monster("chief", { profile: { unique: true } }),
      character("hero", { dex: 3 }),
    ];
    expect(order(fight(sheets, [2, 1], { ...SOUTH, options: { ordinaryFoes: "last" } }))).toEqual([
      "chief",
      "hero",
      "foes",
    ]);
  });
});

describe("asu/initiative", () => {
  it("rolls every class die each round without waiting, and characters win ties", () => {
    const game = muster([fighter("f", { attended: true }), rogue("r"), sage("s"), beast("ogre", { hd: 4 })], ASU);
    expect(game.begin([10, 4, 1]).tape.map(({ sides }) => sides)).toEqual([10, 8, 6]);
    expect(order(game)).toEqual(["f", "r", "ogre", "s"]);
    game.nextRound([1, 2, 6]);
    expect(order(game)).toEqual(["s", "ogre", "r", "f"]);
  });
});

describe("asu/monster-initiative", () => {
  it("is hit dice, unrolled, with the very fast first and the very slow last", () => {
    const foes = [beast("bat", { pace: "first" }), beast("golem", { hd: 10, pace: "last" }), beast("troll", { hd: 7 })];
    const game = fight([...foes, fighter("f")], [9], ASU);
    expect([order(game), totals(game).troll]).toEqual([["bat", "f", "troll", "golem"], 7]);
  });

  it("is lowered by a hex, which moves only those who have not acted", () => {
    const foes = [beast("dragon", { hd: 10 }), beast("troll", { hd: 5 })];
    const game = fight([...foes, rogue("r"), sage("s")], [3, 6], ASU);
    game.next();
    game.run({ kind: "hex", who: ["dragon", "troll"], amount: 5, duration: 2, unit: "rounds" });
    game.next();
    expect(order(game)).toEqual(["dragon", "s", "r", "troll"]);
    game.nextRound([3, 6]);
    expect(order(game)).toEqual(["s", "dragon", "r", "troll"]);
  });
});

describe("core/declared-surprise", () => {
  it("rolls no dice, even when called for, and goes by what the GM says", () => {
    const sheets = [fighter("f"), beast("ogre")];
    expect(muster(sheets, ASU).begin([5], { surprise: true }).tape).toHaveLength(1);
    const game = muster(sheets, ASU);
    game.run({ kind: "editSide", combat: COMBAT, side: "party", stance: "surprised" });
    game.begin();
    expect([game.phase, game.acting]).toEqual(["surprise", ["ogre"]]);
  });
});

describe("core/no-morale", () => {
  it("prompts nothing, and refuses a check", () => {
    const game = fight([character("hero"), ...band("goblin", 2, { morale: 7 })], [1, 20], SOUTH);
    game.harm("goblin1", 9);
    expect(game.nextRound().said).toEqual(["roundStarts"]);
    expect(refusal(() => game.run({ kind: "morale", combat: COMBAT, side: "foes" }))).toBe("notAmongRules");
  });
});

describe("core/mixing", () => {
  it.each([
    [95, 3],
    [64, 0],
    [36, 0],
    [35, -1],
  ])("percentile DEX %i adds %i to side and South House initiative", (dex, modifier) => {
    for (const initiative of [PRESETS.agrimoor.initiative, SOUTH.initiative]) {
      const game = fight([adventurer("lira", { dex })], [2], { ...WARBANDS, initiative });
      expect(Object.values(totals(game))).toEqual([2 + modifier]);
    }
  });

  it("morale falls due at the end of the round under individual initiative", () => {
    const foes = ["a", "b"].map((id) => bandit(id, { morale: 7 }));
    const game = fight([...foes, adventurer("lira")], [20, 30, 10], {
      ...WARBANDS,
      morale: PRESETS.agrimoor.morale,
      dying: "core/dead-at-zero",
    });
    game.harm("a", 999);
    expect(game.next().said).toEqual([]);
    expect(game.next().said).toEqual(["moraleDue.both"]);
  });
});
