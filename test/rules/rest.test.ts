import { describe, expect, test } from "vitest";
import type { Command } from "../../src/rules/actions";
import { DAY, HOUR } from "../../src/rules/agrimoor/waking";
import { takeRest } from "../../src/rules/core/party-rest";
import { readList, writeList } from "../../src/rules/table/number-list";
import { OutOfDice, RecordedTable, type Throw } from "../../src/rules/table/recorded-table";
import { seededTable } from "../../src/rules/table/seeded-table";
import { character, DYING, fight, monster, objection, refusal, scene, STABLE, type Game } from "./support";

function rest(length: number, more: Partial<Command<"rest">> = {}): Command<"rest"> {
  return { kind: "rest", party: [{ who: "ann" }], length, ...more };
}

const affairsOf = (game: Game, id = "ann") => game.look().creature(id).affairs;
const HURT = { hp: 1, maxHp: 40 };

describe("core/rest", () => {
  test("a full day heals 1d3, whatever the CON, and moves the clock", () => {
    const game = scene([character("ann", { ...HURT, con: 18 })], { healing: "core/rest" });
    expect(game.run(rest(2), [3, 1]).tape.map(({ sides }) => sides)).toEqual([3, 3]);
    expect([game.vitals("ann").hp, game.time]).toEqual([5, 2 * DAY]);
  });

  test.each(["core/rest", "agrimoor/natural-healing"])("under %s only an unbroken day restores spells", (healing) => {
    const game = scene([character("ann", { affairs: { slotsSpent: [2, 1] } })], { healing });
    game.run(rest(1, { interrupted: [1] }));
    expect(affairsOf(game).slotsSpent).toEqual([2, 1]);
    game.run(rest(1));
    expect(affairsOf(game).slotsSpent).toEqual([]);
  });

  test("the dead, the dying, the fighting and the airless are refused, with the reason", () => {
    const games = [
      scene([character("ann", { ...DYING, vitals: { life: "dead" } })]),
      scene([character("ann", DYING)]),
      fight([character("ann"), monster("orc")]),
      scene([character("ann", { affairs: { breath: 1 } })]),
    ];
    expect(games.map((game) => refusal(() => game.run(rest(1))))).toEqual(
      ["dead", "dying", "fighting", "suffocating"].map((reason) => `cannotRest.${reason}`),
    );
  });

  test("figures out of range are refused with the range", () => {
    const game = scene([character("ann")]);
    const rangeOf = (command: Command) => objection(() => game.run(command))?.values;
    expect(rangeOf(rest(3651))).toMatchObject({ term: "restLength", min: 1, max: 3650 });
    expect(rangeOf(rest(3, { interrupted: [4] }))).toMatchObject({ term: "interruption", min: 1, max: 3 });
    expect(rangeOf(rest(3, { party: [{ who: "ann", baths: 4 }] }))).toMatchObject({ term: "bathDays", max: 3 });
    expect(rangeOf(rest(3, { price: -1 }))).toMatchObject({ term: "bathPrice", min: 0 });
    expect(refusal(() => game.run(rest(1, { party: [] })))).toBe("nobodyRests");
  });

  test("a player needs the GM's leave, and spends nobody else's gold", () => {
    const game = scene([character("ann"), character("bo", { affairs: { gold: 9 } })]);
    const together = rest(2, { party: [{ who: "ann" }, { who: "bo" }] });
    const asked = objection(() => game.run(together, [], { as: "ann", insist: ["restAsked.day"] }));
    expect(asked).toMatchObject({ waiver: "ask", values: { count: 2, length: 2 } });
    const treat = rest(1, { party: [{ who: "bo", baths: 1 }], price: 5 });
    expect(refusal(() => game.run(treat, [], { as: "ann", allowed: true }))).toBe("notYours");
    expect(objection(() => game.run(treat, [], { as: "bo" }))?.values).toMatchObject({ visits: 1, price: 5 });
    game.run(together, [], { as: "ann", allowed: true });
    expect(game.time).toBe(2 * DAY);
  });

  test("it is undone as a whole, clock included", () => {
    const game = scene([character("ann", { ...STABLE, affairs: { gold: 9, slotsSpent: [1] } }), character("bo", HURT)]);
    const before = structuredClone(game.stored);
    const card = game.run(rest(4, { party: [{ who: "ann", baths: 1 }, { who: "bo" }], price: 5 }), seededTable(3));
    expect([game.vitals("ann").life, affairsOf(game).gold, game.time]).toEqual(["up", 4, 4 * DAY]);
    game.undo(card);
    expect(game.stored).toEqual(before);
  });

  test("days are read and written as numbers and ranges", () => {
    expect(writeList(new Set(readList("interruption", " 7–5, 2 3;2,9 ", 9)))).toBe("2–3, 5–7, 9");
    expect(refusal(() => readList("interruption", "2, Tuesday", 9))).toBe("listUnreadable");
    expect(refusal(() => readList("interruption", "1-99999999999", 9))).toBe("outOfRange");
  });
});

describe("agrimoor/natural-healing", () => {
  test("each full day heals 1d6 + CON, and an interrupted one nothing", () => {
    const game = scene([character("ann", { ...HURT, con: 16 })]);
    game.run(rest(3, { interrupted: [2] }), [4, 1]);
    expect(game.vitals("ann").hp).toBe(1 + 6 + 3);
  });

  test("no day heals less than 0", () => {
    const game = scene([character("ann", { ...HURT, con: 3 })]);
    game.run(rest(3), [1, 6, 2]);
    expect(game.vitals("ann").hp).toBe(4);
  });

  test("it starts once the character is awake", () => {
    const game = scene([character("ann", { ...STABLE, vitals: { life: "stable", wakesAt: DAY + HOUR } })]);
    game.run(rest(3), [4]);
    expect(game.vitals("ann")).toMatchObject({ life: "up", hp: 5 });
  });

  test("the dice stop at full hit points", () => {
    const game = scene([character("ann", { hp: 6, maxHp: 8 })]);
    expect(game.run(rest(3650), [1, 5]).notes.at(-1)).toMatchObject({ values: { amount: 2, day: 2 } });
    expect(game.vitals("ann").hp).toBe(8);
  });

  test("ten years take one request for the party and few more, even on the worst dice", () => {
    const game = scene([character("ann", { ...HURT, con: 3 }), character("bo", HURT)]);
    const tape: Throw[] = [];
    let requests = 0;
    const run = (table: RecordedTable) => {
      const draft = game.look();
      const party = new Map(["ann", "bo"].map((id) => [draft.creature(id), 0]));
      takeRest(draft, { party, length: 3650, interrupted: new Set(), price: 0 }, table);
    };
    for (let done = false; !done;) {
      try {
        run(new RecordedTable(tape));
        done = true;
      } catch (error) {
        if (!(error instanceof OutOfDice)) throw error;
        requests++;
        tape.push(...error.wanted.map((dice) => ({ ...dice, faces: [1] })));
      }
    }
    expect(requests).toBeLessThan(20);
  });
});

describe("agrimoor/bathhouse", () => {
  const bathing = (baths: number, more = {}) => rest(3, { party: [{ who: "ann", baths }], price: 4, ...more });

  test("a day there heals 2d6 + CON, for the price", () => {
    const game = scene([character("ann", { ...HURT, con: 13, affairs: { gold: 10 } })]);
    expect(game.run(bathing(1), [6, 5, 2, 3]).tape.map(({ count }) => count)).toEqual([2, 1, 1]);
    expect([game.vitals("ann").hp, affairsOf(game).gold]).toEqual([1 + 12 + 3 + 4, 6]);
  });

  test("a broken day loses both the healing and the coin", () => {
    const game = scene([character("ann", { ...HURT, affairs: { gold: 8 } })]);
    expect(game.run(bathing(2, { interrupted: [1, 3] }), [2, 2]).said).toContain("losesBaths");
    expect([game.vitals("ann").hp, affairsOf(game).gold]).toEqual([5, 0]);
  });

  test("too little gold is refused, naming who, and so is a rule set without it", () => {
    const ann = character("ann", { affairs: { gold: 7 } });
    expect(objection(() => scene([ann]).run(bathing(2)))).toMatchObject({ who: "ann", values: { gold: 7, cost: 8 } });
    expect(refusal(() => scene([ann], { extras: [] }).run(bathing(1)))).toBe("notAmongRules");
  });
});

describe("agrimoor/waking", () => {
  test("a clock that runs back ten years and on twenty wakes the sleeper once", () => {
    const game = scene([character("ann", STABLE)]);
    expect([-3650, 7300, -7300, 7300].map((days) => game.passTime(days * DAY).said)).toEqual([[], ["wakes"], [], []]);
    expect(game.vitals("ann")).toMatchObject({ life: "up", hp: 1 });
  });

  test("someone marked stable by hand is given their 24 hours", () => {
    const game = scene([character("ann", { ...STABLE, vitals: { life: "stable" } })]);
    game.passTime(HOUR);
    expect(game.vitals("ann").wakesAt).toBe(DAY + HOUR);
  });
});
