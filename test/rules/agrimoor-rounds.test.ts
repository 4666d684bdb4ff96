import { describe, expect, it } from "vitest";
import { momentOf } from "../../src/rules/fight/fight";
import {
  band,
  character,
  COMBAT,
  DYING,
  fight,
  FOES_FIRST,
  monster,
  muster,
  PARTY_FIRST,
  refusal,
  STABLE,
  TIED,
  type Game,
} from "./support";

const hero = character("hero");
const thief = character("thief");
const goblin = monster("goblin");
const wolf = monster("wolf", { side: "wolves" });
const totals = (game: Game) =>
  Object.fromEntries(game.state.round?.rolls.map(({ group, total }) => [group, total]) ?? []);
const roll = (group: string, more = {}) => ({ kind: "rollInitiative" as const, combat: COMBAT, group, ...more });

describe("agrimoor/round-order", () => {
  it("runs first side, second side, special results and a new round of 10 seconds", () => {
    const game = fight([hero, goblin]);
    expect(game.acting).toEqual(["hero"]);
    game.endTurn("hero");
    expect(game.acting).toEqual(["goblin"]);
    game.endTurn("goblin");
    expect(game.phase).toBe("special");
    game.next(PARTY_FIRST);
    expect([game.state.round?.number, game.time, game.acting]).toEqual([2, 10, ["hero"]]);
  });

  it("opens round 2 on the goblins when they win it, and skips nobody", () => {
    const game = fight([hero, goblin]);
    game.next();
    game.next(FOES_FIRST);
    expect(game.acting).toEqual(["goblin"]);
    game.next();
    expect(game.acting).toEqual(["hero"]);
  });

  it("lets a side's members act in any order, each ending only their own turn", () => {
    const game = fight([hero, thief, goblin]);
    game.endTurn("thief", [], { as: "thief" });
    expect(game.acting).toEqual(["hero"]);
    expect(refusal(() => game.endTurn("hero", [], { as: "thief" }))).toBe("notYours");
    expect(refusal(() => game.endTurn("goblin"))).toBe("notTheirTurn");
    expect(refusal(() => game.run({ kind: "advance", combat: COMBAT }, [], { as: "hero" }))).toBe("gmOnly");
  });

  it("moves once for a double click", () => {
    const game = fight([hero, goblin]);
    const click = { kind: "advance" as const, combat: COMBAT, from: momentOf(game.state) };
    game.run(click);
    game.run(click);
    expect(game.acting).toEqual(["goblin"]);
  });

  it("refuses to begin with nobody, to move before beginning, and to go back past the start", () => {
    expect(refusal(() => muster([]).begin())).toBe("nobodyToFight");
    expect(refusal(() => muster([hero]).next())).toBe("notBegun");
    expect(refusal(() => fight([hero, goblin]).back())).toBe("cannotGoBack");
  });

  it("goes back into the last round and forward again with the same rolls and time", () => {
    const game = fight([hero, goblin]);
    game.nextRound(FOES_FIRST);
    game.run({ kind: "advance", combat: COMBAT, by: "backRound" });
    expect([game.state.round?.number, game.time, game.acting]).toEqual([1, 0, ["hero"]]);
    game.nextRound();
    expect([game.state.round?.number, game.time, game.acting]).toEqual([2, 10, ["goblin"]]);
  });

  it.each([
    ["has not", PARTY_FIRST, 7],
    ["has", FOES_FIRST, 0],
  ])(
    "lets six goblins who arrive in the party's turn act only if their side has not (it %s)",
    (_title, faces, acting) => {
      const game = fight([hero, goblin], faces);
      if (faces === FOES_FIRST) game.next();
      game.add(...band("latecomer", 6));
      expect(game.acting).toEqual(["hero"]);
      game.endTurn("hero");
      expect(game.acting).toHaveLength(acting);
    },
  );

  it("gives a side that arrives in mid-round a roll and a turn", () => {
    const game = fight([hero, goblin]).add(wolf);
    game.next([4]);
    expect([game.order, game.acting]).toEqual([[["party"], ["wolves"], ["foes"]], ["wolf"]]);
  });

  it("does not move the turn when a side that has just arrived rolls high", () => {
    const game = fight([hero, goblin], [1, 2]).add(wolf);
    game.run(roll("wolves"), [4]);
    expect([game.order, game.acting]).toEqual([[["party"], ["wolves"], ["foes"]], ["hero"]]);
  });

  it("gives no second turn to someone who changes sides", () => {
    const game = fight([hero, thief, goblin]);
    game.next();
    game.changeSide("thief", "foes");
    expect(game.acting).toEqual(["goblin"]);
  });

  it("keeps the turn of someone who joins a side that has had its own", () => {
    const game = fight([hero, ...band("goblin", 2)]);
    game.next();
    game.changeSide("goblin1", "party");
    game.endTurn("goblin2");
    expect(game.acting).toEqual(["goblin1"]);
    game.endTurn("goblin1");
    expect(game.phase).toBe("special");
  });
});

describe("agrimoor/surprise", () => {
  const called = { surprise: true };
  const edit = (side: string, changes: object) => ({ kind: "editSide" as const, combat: COMBAT, side, ...changes });

  it("gives the goblins a labelled free round when the party rolls 5, with initiative only after it", () => {
    const game = muster([hero, goblin]);
    expect(game.begin([3, 3, 2, 3], called).said).toEqual(["notSurprised", "surprised", "surpriseRound"]);
    expect([game.phase, game.acting]).toEqual(["surprise", ["goblin"]]);
    expect(refusal(() => game.attack("hero", "goblin"))).toBe("cannotActSurprised");
    expect(refusal(() => game.run(roll("party")))).toBe("initiativeClosed");
    game.next(PARTY_FIRST);
    expect([game.phase, game.state.round?.number, game.acting]).toEqual(["action", 1, ["hero"]]);
  });

  it.each([
    ["neither side is", [3, 3, 6, 6]],
    ["both sides are", [1, 1, 2, 3]],
  ])("has no free round when %s surprised", (_title, faces) => {
    const game = muster([hero, goblin]);
    game.begin([...faces, ...PARTY_FIRST], called);
    expect(game.phase).toBe("action");
  });

  it("is checked once", () => {
    const game = fight([hero, goblin]);
    expect(game.begin([], called).said).toEqual([]);
  });

  it("follows the GM's modifier and the rule set's threshold", () => {
    const game = muster([hero, goblin], { options: { surprisedOn: 7 } });
    game.run(edit("foes", { surpriseModifier: -2 }));
    game.begin([4, 5, 4, 4], called);
    expect([game.phase, game.acting]).toEqual(["surprise", ["hero"]]);
  });

  it("surprises twenty goblins with one declaration, and spares the alert one with one exception", () => {
    const game = muster([hero, ...band("goblin", 20)]);
    game.run(edit("foes", { stance: "surprised" }));
    game.run({ kind: "editMembers", combat: COMBAT, members: ["goblin7"], alert: true });
    game.begin();
    expect(game.acting).toEqual(["hero", "goblin7"]);
  });

  it("rolls nothing for a side that is declared aware", () => {
    const game = muster([hero, goblin]);
    game.run(edit("foes", { stance: "aware" }));
    game.begin([1, 1], called);
    expect(game.acting).toEqual(["goblin"]);
  });

  it("takes no roll for round 2 while the GM has stepped back into the surprise round", () => {
    const game = muster([hero, goblin]);
    game.begin([6, 6, 1, 1], called);
    game.next(PARTY_FIRST);
    game.back();
    game.endTurn("goblin");
    expect(refusal(() => game.run(roll("party"), [4]))).toBe("initiativeClosed");
  });
});

describe("agrimoor/group-initiative", () => {
  const players = [character("hero", { dex: 13, attended: true }), character("thief", { dex: 18, attended: true })];

  it("adds the highest DEX modifier among those of the GM's side who can act", () => {
    const foes = [goblin, monster("chief", { dex: 16 }), monster("sleeper", { dex: 18, statuses: ["asleep"] })];
    expect(totals(fight([hero, ...foes], [1, 1]))).toEqual({ foes: 3, party: 1 });
  });

  it("makes one roll of 1d4+1, for the party only, when a player with DEX +1 rolls", () => {
    const game = muster([...players, goblin]);
    const call = game.begin([2]);
    expect(game.phase).toBe("initiative");
    const { tape } = game.press(call, "rollInitiative", [3], { as: "hero" });
    expect(tape).toMatchObject([{ count: 1, sides: 4, by: "hero" }]);
    expect([totals(game), game.phase]).toEqual([{ foes: 2, party: 4 }, "action"]);
    expect(refusal(() => game.press(call, "rollInitiative", [], { as: "thief" }))).toBe("alreadyRolled");
  });

  it("lets the roller change, but not to someone of another side", () => {
    const game = fight([...players, goblin], [2]);
    expect(refusal(() => game.run(roll("party"), [], { as: "goblin" }))).toBe("notYourSide");
    expect(refusal(() => game.run(roll("party", { roller: "goblin" })))).toBe("cannotRollFor");
    game.run(roll("party"), [3], { as: "hero" });
    game.nextRound([2]);
    game.run(roll("party"), [3], { as: "thief" });
    expect(totals(game).party).toBe(6);
  });

  it("keeps a 4 that the party rolled before the fight began, and rolls only the missing sides", () => {
    const game = muster([hero, goblin]);
    game.run(roll("party"), [4], { as: "hero" });
    game.begin([2]);
    expect(totals(game)).toEqual({ party: 4, foes: 2 });
  });

  it("changes only the wolves when the GM rerolls them", () => {
    const game = fight([hero, goblin, wolf], [2, 3, 1]);
    game.reroll("wolves", [4]);
    expect([totals(game), game.order]).toEqual([{ foes: 2, party: 3, wolves: 4 }, [["wolves"], ["party"], ["foes"]]]);
  });

  it("takes a total that the GM types in", () => {
    const game = fight([hero, goblin]);
    game.run({ kind: "setInitiative", combat: COMBAT, group: "foes", total: 5 });
    expect(game.acting).toEqual(["goblin"]);
  });

  it("can use B/X's initiative column", () => {
    const game = fight([character("thief", { dex: 18 }), goblin], [1, 1], { options: { initiativeColumn: "narrow" } });
    expect(totals(game).party).toBe(3);
  });
});

describe("agrimoor/simultaneous-tie", () => {
  const wounded = character("hero", { hp: 3, maxHp: 8 });

  it("lets two fighters fell each other, and both fall at the end of the round", () => {
    const game = fight([wounded, goblin], TIED);
    game.attack("hero", "goblin", [15, 8]);
    expect(game.acting).toEqual(["hero", "goblin"]);
    game.attack("goblin", "hero", [15, 8]);
    game.next();
    expect([game.phase, game.vitals("hero").life, game.vitals("goblin").life]).toEqual(["special", "dying", "dead"]);
  });

  it.each([
    [6, { hp: 2, life: "up" }],
    [3, { hp: 0, life: "dying" }],
  ])("sums before clamping: 3 hp, takes 7, healed %i", (cure, end) => {
    const game = fight([wounded, goblin], TIED);
    game.harm("hero", 7);
    game.heal("hero", cure);
    game.next(end.hp ? PARTY_FIRST : []);
    expect(game.vitals("hero")).toMatchObject({ ...end, held: null });
  });

  it("does not count more hits in the step as attacks on the dying", () => {
    const game = fight([wounded, ...band("goblin", 2)], TIED);
    game.attack("goblin1", "hero", [15, 8]);
    game.attack("goblin2", "hero", [15, 8]);
    game.next();
    expect(game.vitals("hero").life).toBe("dying");
  });

  it("starts paralysis after the step", () => {
    const game = fight([hero, thief, goblin], TIED);
    game.setStatus("hero", "paralysed");
    expect([game.attack("hero", "goblin", [2]).said, game.attack("goblin", "hero", [2]).said]).toEqual([
      ["attack.misses"],
      ["attack.misses"],
    ]);
    game.next(TIED);
    expect(game.acting).toEqual(["thief", "goblin"]);
  });

  it("is shared by the tied sides alone", () => {
    const game = fight([hero, goblin, wolf], [2, 2, 4]);
    expect(game.order).toEqual([["wolves"], ["foes", "party"]]);
    game.attack("wolf", "goblin", [15, 8]);
    expect(game.vitals("goblin").life).toBe("dead");
  });

  it("keeps the fallen of a tie standing through a later side's step", () => {
    const game = fight([hero, goblin, wolf], [2, 2, 1]);
    game.harm("goblin", 9);
    game.next();
    expect(game.vitals("goblin").life).toBe("up");
    game.next();
    expect(game.vitals("goblin").life).toBe("dead");
  });

  it.each([DYING, STABLE])("kills someone already $vitals.life who is both cured and struck", (down) => {
    const game = fight([hero, character("fallen", down), goblin], TIED);
    game.heal("fallen", 6);
    game.harm("fallen", 1);
    game.next(TIED);
    expect(game.vitals("fallen")).toMatchObject({ hp: 0, life: "dead" });
  });

  it("lets its blows take effect when the fight ends in mid-step", () => {
    const game = fight([hero, goblin], TIED);
    game.harm("goblin", 9);
    game.endFight();
    expect(game.vitals("goblin").life).toBe("dead");
  });

  it("cannot be stepped back out of while blows are waiting, which would fell them before they act", () => {
    const game = fight([wounded, goblin]);
    game.nextRound(TIED);
    game.harm("hero", 7);
    expect(refusal(() => game.back())).toBe("tieUnfinished");
  });
});
