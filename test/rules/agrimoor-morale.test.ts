import { describe, expect, it } from "vitest";
import {
  band,
  character,
  COMBAT,
  fight,
  monster,
  muster,
  PARTY_FIRST,
  refusal,
  scene,
  type Card,
  type Game,
  type Settings,
  type Sheet,
} from "./support";

const against = (foes: Sheet[], settings?: Settings) => fight([character("hero"), ...foes], PARTY_FIRST, settings);
const goblins = (count: number, morale = 7) => band("goblin", count, { morale });
const check = (game: Game, faces: number[], adjustment = 0) =>
  game.run({ kind: "morale", combat: COMBAT, side: "foes", adjustment }, faces);
const triggers = ({ said }: Card) => said.filter((say) => say.startsWith("moraleDue"));

/** Kills these goblins, plays out the round and gives the triggers that fired. */
function roundKilling(game: Game, ...numbers: number[]): string[] {
  for (const number of numbers) game.harm(`goblin${number}`, 9);
  return triggers(game.nextRound(PARTY_FIRST));
}

describe("agrimoor/morale-triggers", () => {
  it("fires once at the first death and once at half, rounded up", () => {
    const game = against(goblins(5));
    expect([1, 2, 3, 4].map((number) => roundKilling(game, number))).toEqual([
      ["moraleDue.firstDeath"],
      [],
      ["moraleDue.halfDown"],
      [],
    ]);
  });

  it("falls due at special results, where both in one round make one check", () => {
    const game = against(goblins(4));
    expect([game.harm("goblin1", 9), game.harm("goblin2", 9), game.next()].flatMap(triggers)).toEqual([]);
    const due = game.next();
    expect([game.phase, due.said]).toEqual(["special", ["moraleDue.both"]]);
    game.press(due, "morale", [3, 3]);
    expect(refusal(() => game.press(due, "morale"))).toBe("moraleNotDue");
  });

  it("counts the incapacitated towards half, but not as a death", () => {
    const game = against(goblins(4));
    game.setStatus("goblin1", "asleep");
    game.setStatus("goblin2", "paralysed");
    expect(roundKilling(game)).toEqual(["moraleDue.halfDown"]);
  });

  it("counts reinforcements", () => {
    const game = against(goblins(4)).add(monster("latecomer"));
    expect(roundKilling(game, 1, 2)).toEqual(["moraleDue.firstDeath"]);
  });

  it("counts the slain whose tokens have been cleared away", () => {
    const game = against(goblins(2));
    game.harm("goblin1", 9);
    game.remove("goblin1");
    expect(roundKilling(game)).toEqual(["moraleDue.both"]);
  });

  it("can roll at once", () => {
    const game = against(goblins(4), { options: { moraleRoll: "atOnce" } });
    game.harm("goblin1", 9);
    game.next();
    expect(game.next([6, 6]).said).toEqual(["moraleDue.firstDeath", "morale.breaks"]);
  });

  it("does not fire again when the GM goes back a turn and forward", () => {
    const game = against(goblins(4));
    roundKilling(game, 1);
    expect([game.back(), game.next()].flatMap(triggers)).toEqual([]);
  });

  it("does not fire early when the GM steps back into the last round and forward", () => {
    const game = against(goblins(4));
    roundKilling(game);
    game.harm("goblin1", 9);
    expect([game.back(), game.next()].flatMap(triggers)).toEqual([]);
    expect(roundKilling(game, 2)).toEqual(["moraleDue.both"]);
  });

  it("is armed again when the death is undone", () => {
    const game = against(goblins(4));
    const blow = game.harm("goblin1", 9);
    const due = game.nextRound(PARTY_FIRST);
    game.undo(blow);
    expect(refusal(() => game.press(due, "morale"))).toBe("moraleNotDue");
    expect(roundKilling(game, 2)).toEqual(["moraleDue.firstDeath"]);
  });

  it("is not armed again by undoing a scratch after reinforcements have come", () => {
    const game = against(goblins(4));
    roundKilling(game, 1, 2);
    game.add(...band("latecomer", 2, { morale: 7 }));
    game.undo(game.harm("goblin3", 1));
    expect(roundKilling(game, 3)).toEqual([]);
  });
});

describe("agrimoor/morale-check", () => {
  it.each([
    [[3, 4], "morale.holds"],
    [[4, 4], "morale.breaks"],
  ])("with a score of 7 and dice of %j says %s", (faces, say) => {
    expect(check(against(goblins(3)), faces).said).toEqual([say]);
  });

  it.each(["fleeing", "surrendered"])("rolls once for each kind, and the GM picks %s for those who break", (how) => {
    const game = against([...goblins(2), monster("chief", { morale: 9 })]);
    game.press(check(game, [4, 4, 4, 4]), how);
    expect(game.stored.statuses).toMatchObject({ goblin1: { [how]: true }, goblin2: { [how]: true } });
    expect(game.stored.statuses.chief).toEqual({});
  });

  it("is the GM's secret", () => {
    const game = against(goblins(2));
    expect(check(game, [1, 1]).notes).toMatchObject([{ secret: true }]);
    expect(refusal(() => game.run({ kind: "morale", who: ["goblin1"] }, [], { as: "hero" }))).toBe("gmOnly");
  });

  it("works with no fight, for mercenaries but not retainers", () => {
    const game = scene([
      monster("pikeman", { role: "mercenary", morale: 8 }),
      monster("squire", { role: "retainer", morale: 8 }),
    ]);
    expect(game.run({ kind: "morale", who: ["pikeman"] }, [5, 4]).said).toEqual(["morale.breaks"]);
    expect(refusal(() => game.run({ kind: "morale", who: ["squire"] }))).toBe("noMorale");
  });
});

describe("agrimoor/morale-two-successes", () => {
  it("never checks a creature again after two, though a latecomer of its kind still checks", () => {
    const game = against(goblins(4));
    expect([[1, 1], [1, 1], []].flatMap((faces) => check(game, faces).said)).toEqual([
      "morale.holds",
      "morale.proven",
      "morale.alreadyProven",
    ]);
    expect(roundKilling(game, 1)).toEqual([]);
    game.add(monster("latecomer", { kind: "goblin", morale: 7 }));
    check(game, [6, 6]);
    expect([game.member("goblin2").broken, game.member("latecomer").broken]).toEqual([false, true]);
  });
});

describe("agrimoor/morale-adjustment", () => {
  it("moves the score, so a bonus helps", () => {
    expect(check(against(goblins(1)), [4, 5], 2).said).toEqual(["morale.holds"]);
    expect(check(against(goblins(1)), [3, 3], -2).said).toEqual(["morale.breaks"]);
  });

  it.each([-3, 3, 0.5])("cannot be %d", (adjustment) => {
    expect(refusal(() => check(against(goblins(1)), [], adjustment))).toBe("outOfRange");
  });

  it("never moves a 2 or a 12", () => {
    expect(check(against(goblins(1, 2)), [], 2).said).toEqual(["morale.neverFights"]);
    expect(check(against(goblins(1, 12)), [], -2).said).toEqual(["morale.neverBreaks"]);
  });
});

describe("agrimoor/morale-extremes", () => {
  it.each([2, 12])("calls for no roll from a %i", (morale) => {
    expect(roundKilling(against(goblins(2, morale)), 1)).toEqual([]);
  });

  it("flags a 2 when the fight starts", () => {
    const { notes } = muster([character("hero"), ...goblins(3, 2)]).begin(PARTY_FIRST);
    expect(notes[0]).toMatchObject({ say: "morale.neverFights", values: { count: 3 } });
  });
});
