import { describe, expect, test } from "vitest";
import { character, monster, objection, PLATE, refusal, scene, type Card, type Traits } from "./support";

const RULES = { extras: ["labyrinth/wrestling", "labyrinth/pursuit"], dying: "core/dead-at-zero" };
const ANN = { as: "ann" };
const offered = ({ notes }: Card) => notes.flatMap(({ offers = [] }) => offers.map(({ say }) => say));

describe("labyrinth/wrestling", () => {
  /** Ann has won initiative, and is to roll for a grip. */
  function match(ann: Traits = {}, orc: Traits = {}) {
    const game = scene([character("ann", ann), monster("orc", orc)], RULES);
    const opening = game.run({ kind: "wrestle", who: "ann", foe: "orc" }, [5], ANN);
    return { game, opening, card: game.press(opening, "wrestle.initiative", [2]) };
  }

  test("initiative is 1d6, ties are rolled again, and the higher grips first", () => {
    const game = scene([character("ann"), monster("orc")], RULES);
    const opening = game.run({ kind: "wrestle", who: "ann", foe: "orc" }, [3], ANN);
    const tied = game.press(opening, "wrestle.initiative", [3, 6]);
    expect(tied.said).toEqual(["wrestling.tied", "wrestling.initiative", "wrestling.due.initiative"]);
    const lost = game.press(tied, "wrestle.initiative", [5], ANN);
    expect(lost.notes.at(-1)).toMatchObject({ say: "wrestling.due.grip", who: "orc" });
  });

  test.each([
    [10, 10],
    [16, 12],
    [5, 8],
  ])("against DEX %i a grip needs %i, whatever the armour", (dex, ac) => {
    const { game, card } = match({ str: 13, attack: 2 }, { dex, worn: [PLATE] });
    const short = game.press(card, "wrestle.grip", [ac - 4], ANN);
    expect(short.notes[0]).toMatchObject({ say: "wrestling.slips", aside: { who: "orc", values: { ac } } });
    game.undo(short);
    expect(game.press(card, "wrestle.grip", [ac - 3, 1], ANN).said).toContain("wrestling.grips");
  });

  test("a pin of d6 + STR must beat the foe's, who otherwise tries the same", () => {
    const { game, card } = match({ str: 16 }, { str: 5 });
    const gripped = game.press(card, "wrestle.grip", [15, 1], ANN);
    const level = game.press(gripped, "wrestle.resist", [5, 19, 6]);
    expect(level.said).toEqual(["wrestling.escapes", "wrestling.grips", "wrestling.bearsDown", "wrestling.due.resist"]);
    const pinned = game.press(level, "wrestle.resist", [1], ANN);
    expect(pinned.notes.at(-1)).toMatchObject({ say: "wrestling.pins", who: "orc", whom: "ann" });
    expect(offered(pinned)).toEqual([]);
  });

  test("with no pin a new round starts with new initiative", () => {
    const { game, card } = match();
    const next = game.press(game.press(card, "wrestle.grip", [2], ANN), "wrestle.grip", [2, 4]);
    expect(next.notes[1]).toMatchObject({ say: "wrestling.newRound", values: { round: 2 } });
    expect(offered(next)).toEqual(["wrestle.initiative", "breakOff"]);
  });

  test("a player rolls only for their own, a step is taken once, and undo goes backwards", () => {
    const { game, opening, card } = match();
    expect(refusal(() => game.press(opening, "wrestle.initiative"))).toBe("contestMovedOn");
    const missed = game.press(card, "wrestle.grip", [2], ANN);
    expect(refusal(() => game.press(missed, "wrestle.grip", [], ANN))).toBe("notYours");
    expect(refusal(() => game.press(missed, "breakOff", [], { as: "bystander" }))).toBe("notYourContest");
    expect(refusal(() => game.undo(card))).toBe("undoMovedOn");
    expect(game.press(missed, "breakOff", [], ANN).said).toEqual(["wrestling.breaksOff"]);
  });

  test("the fallen and the deleted end it", () => {
    const { game, card } = match();
    game.setStatus("orc", "asleep");
    const ended = game.press(card, "wrestle.grip", [], ANN);
    expect(ended.notes).toMatchObject([{ say: "wrestling.fallen", who: "orc", values: { status: "asleep" } }]);
    expect(refusal(() => game.run({ kind: "wrestle", who: "ann", foe: "orc" }))).toBe("wrestling.unfit");
    game.undo(ended);
    game.remove("orc");
    expect(game.press(card, "wrestle.grip", [], ANN).said).toEqual(["wrestling.gone"]);
  });

  test("it needs a foe, and the rule", () => {
    expect(refusal(() => match().game.run({ kind: "wrestle", who: "ann", foe: "ann" }))).toBe("wrestling.alone");
    const other = scene([character("ann"), monster("orc")]);
    expect(refusal(() => other.run({ kind: "wrestle", who: "ann", foe: "orc" }))).toBe("notAmongRules");
  });
});

describe("labyrinth/pursuit", () => {
  function chase(gap: number, slowest: Traits = { speed: 20 }, options = {}) {
    const sheets = [
      character("ann", { speed: 40, statuses: ["fleeing"] }),
      character("bo", slowest),
      monster("orc", { speed: 30 }),
    ];
    const game = scene(sheets, { ...RULES, options });
    const card = game.run({ kind: "startPursuit", quarry: ["ann", "bo"], pursuers: ["orc"], gap }, [], ANN);
    const leg = (from: Card, quarry: number[], pursuers: number[]) => {
      game.press(from, "pursue.quarry", quarry, ANN);
      return game.press(from, "pursue.pursuers", pursuers);
    };
    return { game, card, leg };
  }

  test.each([
    [20, 2],
    [25, 2],
    [5, 1],
    [60, 4],
  ])("with a companion who moves %i ft, a runner of 40 ft rolls %id6 × 10 yards", (speed, dice) => {
    const { game, card } = chase(50, { speed });
    const { notes } = game.press(card, "pursue.quarry", Array(dice).fill(3), ANN);
    expect(notes[0]?.values).toEqual({ yards: dice * 30 });
  });

  test("the gap moves, and 30 seconds pass, once both have rolled, in either order", () => {
    const { game, card, leg } = chase(50);
    const first = leg(card, [6, 6], [1, 2, 3]);
    expect(first.notes.at(-1)?.gauge).toEqual({ value: 110, max: 240 });
    const half = game.press(first, "pursue.pursuers", [3, 3, 3]);
    expect(game.time).toBe(30);
    expect(game.press(half, "pursue.quarry", [1, 1], ANN).notes.at(-1)?.gauge?.value).toBe(40);
    expect(game.time).toBe(60);
  });

  test("a gap of 0 is contact, which ends the flight until it is undone", () => {
    const { game, card, leg } = chase(10);
    const contact = leg(card, [1, 1], [1, 1, 1]);
    expect(contact.said).toContain("pursuit.contact");
    expect(game.stored.statuses.ann).toEqual({});
    game.undo(contact);
    expect([game.stored.statuses.ann, game.time]).toEqual([{ fleeing: true }, 0]);
    expect(game.press(card, "pursue.pursuers", [6, 6, 6]).notes.at(-1)?.gauge?.value).toBe(0);
  });

  test.each([
    [229, {}, "pursuit.gap.widens"],
    [230, {}, "pursuit.escape"],
    [110, { escapeAt: 120 }, "pursuit.escape"],
  ])("ten yards more than %i, with the options %o: %s", (gap, options, said) => {
    const { card, leg } = chase(gap, { speed: 20 }, options);
    expect(leg(card, [2, 2], [1, 1, 1]).said.at(-1)).toBe(said);
  });

  test("the fallen slow nobody, and a party with nobody left ends it", () => {
    const { game, card } = chase(50);
    game.harm("bo", 99);
    const half = game.press(card, "pursue.quarry", [1, 1, 1, 1], ANN);
    game.remove("orc");
    expect(game.press(half, "pursue.pursuers").said).toEqual(["pursuit.spent.pursuers"]);
  });

  test("each party rolls once, and gives up only for itself", () => {
    const { game, card } = chase(50);
    expect(refusal(() => game.press(card, "pursue.pursuers", [], ANN))).toBe("notYourContest");
    expect(refusal(() => game.press(card, "abandonPursuit.pursuers", [], ANN))).toBe("notYourContest");
    game.press(card, "pursue.quarry", [1, 1], ANN);
    expect(refusal(() => game.press(card, "pursue.quarry", [], ANN))).toBe("contestMovedOn");
    expect(game.press(card, "abandonPursuit.quarry", [], ANN).said).toEqual(["pursuit.givesUp.quarry"]);
    expect(game.stored.statuses.ann).toEqual({});
    expect(refusal(() => game.press(card, "pursue.pursuers"))).toBe("contestMovedOn");
  });

  test("the opening gap and the parties are checked", () => {
    for (const gap of [0, 240, 1.5]) expect(objection(() => chase(gap))?.values).toMatchObject({ min: 1, max: 239 });
    const start = (pursuers: string[]) =>
      chase(50).game.run({ kind: "startPursuit", quarry: ["ann"], pursuers, gap: 9 });
    expect(refusal(() => start([]))).toBe("pursuit.nobody.pursuers");
    expect(refusal(() => start(["ann"]))).toBe("pursuit.onBothSides");
  });
});
