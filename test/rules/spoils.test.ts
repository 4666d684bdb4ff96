import { describe, expect, test } from "vitest";
import { DIE_CLASSES } from "../../src/rules/asu/classes";
import { growthOf } from "../../src/rules/creation/growth";
import { CLASS_TABLES } from "../../src/rules/d20/class-tables";
import { fateOf, type Veteran } from "../../src/rules/spoils/losses";
import { primeOf, primePercent, type Prime } from "../../src/rules/spoils/prime-requisites";
import { character, monster, refusal, scene, type Game, type Traits } from "./support";
import { adventurer, WARBANDS } from "./support/percentile";

function hero(id: string, traits: Traits = {}, xp = 0) {
  const affairs = { d20: { level: 1, xp, hp: { max: 8 } } };
  return character(id, { class: "fighter", hp: 8, ...traits, affairs, profile: { prime: "str" } });
}

function veteran(ref: string, more: Partial<Veteran> = {}): Veteran {
  return { ref, name: ref, side: "hostile", role: "monster", hidden: false, award: 10, fate: "dead", ...more };
}

const friend = (ref: string, more: Partial<Veteran> = {}) =>
  veteran(ref, { side: "friendly", role: "character", fate: null, ...more });
const goblins = (count: number) => Array.from({ length: count }, (_, index) => veteran(`Goblin ${index + 1}`));
const list = (game: Game, veterans: Veteran[], earlier: string[] = []) =>
  game.run({ kind: "listSpoils", fight: "fight", veterans, earlier });

function purse(game: Game, id: string) {
  const draft = game.look();
  return [growthOf(draft, draft.creature(id))?.xp, draft.creature(id).affairs.gold];
}

describe("prime requisites", () => {
  const percent = (prime: Prime, scores: object) =>
    primePercent(prime, { str: 10, int: 10, wis: 10, dex: 10, con: 10, cha: 10, ...scores });

  test("go by the score", () => {
    const found = [3, 5, 6, 8, 9, 12, 13, 15, 16, 18].map((wis) => percent("wis", { wis }));
    expect(found).toEqual([-20, -20, -10, -10, 0, 0, 5, 5, 10, 10]);
  });

  test("are two for an elf and a halfling", () => {
    const elves = [{ int: 18, str: 12 }, { int: 13, str: 13 }, { int: 16, str: 13 }, { int: 3 }];
    expect(elves.map((scores) => percent("intAndStr", scores))).toEqual([0, 5, 10, 0]);
    const halflings = [{}, { dex: 13 }, { str: 18 }, { dex: 13, str: 13 }];
    expect(halflings.map((scores) => percent("dexOrStr", scores))).toEqual([0, 5, 5, 10]);
  });

  test("are known for the built-in classes, and can be set for any", () => {
    const tables = Object.values(CLASS_TABLES).map(({ levels }) => levels.map(({ xp }) => xp));
    expect(tables.map((xp) => primeOf("usual", xp)).join(" ")).toBe(
      "str wis dex int str wis dex int str intAndStr dexOrStr",
    );
    expect(Object.values(DIE_CLASSES).map(({ xp }) => primeOf("usual", xp))).toEqual(["int", "dex", "str"]);
    expect([primeOf("usual", [0]), primeOf("usual", [0, 1750]), primeOf("cha", [0, 2000])]).toEqual([
      "none",
      "none",
      "cha",
    ]);
  });
});

describe("after the fight", () => {
  test("a foe asleep or struck down in a tie is overcome, and a friend asleep is not", () => {
    const up = { role: "monster", life: "up", hp: 4, defeated: false, statuses: new Set<string>() } as const;
    const asleep = { ...up, statuses: new Set(["asleep"]) };
    expect([up, { ...up, hp: 0 }, asleep, { ...asleep, role: "retainer" } as const].map(fateOf)).toEqual([
      null,
      "down",
      "down",
      null,
    ]);
  });

  test("the card groups kinds, and keeps the hidden and the worth for the GM", () => {
    const { notes } = list(scene([]), [
      friend("Ann", { fate: "dead" }),
      friend("Dog", { role: "monster", fate: "dead" }),
      ...goblins(18),
      veteran("Goblin 19", { fate: "fleeing" }),
      veteran("Goblin 20", { fate: null }),
      veteran("Spy", { hidden: true, award: 35 }),
    ]);
    expect(
      notes.slice(1, -1).map(({ say, values, secret, aside }) => [say, values?.name, secret, aside?.values?.xp]),
    ).toEqual([
      ["spoils.foe.dead", "Goblin ×18", false, 180],
      ["spoils.foe.dead", "Spy", true, 35],
      ["spoils.foe.fleeing", "Goblin 19", false, 10],
      ["spoils.friend.dead", "Ann", false, undefined],
      ["spoils.friend.dead", "Dog", false, undefined],
    ]);
    expect(notes.at(-1)).toMatchObject({ secret: true, values: { xp: 225 } });
    expect(list(scene([]), [friend("Ann"), veteran("Orc", { fate: null })]).notes).toEqual([]);
  });

  test("one press gives survivors a share and retainers a half, once, until it is undone", () => {
    const game = scene([
      hero("ann", { str: 16 }, 1950),
      hero("bo", { str: 7 }),
      hero("cal", { role: "retainer" }),
      hero("dead", { vitals: { life: "dead" } }),
      monster("guard", { role: "mercenary" }),
    ]);
    const party = ["cal", "ann", "bo", "dead", "gone"].map((id) => friend(id));
    const card = list(game, [...party, friend("guard", { role: "mercenary" }), ...goblins(19)]);
    const purses = () => ["ann", "bo", "cal", "dead"].map((id) => purse(game, id)[0]);
    expect(refusal(() => game.press(card, "spoils.share", [], { as: "ann" }))).toBe("gmOnly");
    const shared = game.press(card, "spoils.share");
    expect(purses()).toEqual([1950 + 83, 68, 38, 0]);
    expect(shared.notes.filter(({ say }) => say === "spoils.mayRise")).toMatchObject([
      { who: "ann", values: { level: 2 } },
    ]);
    expect(refusal(() => game.press(card, "spoils.share"))).toBe("spoils.sharedAlready");
    game.undo(shared);
    expect(purses()).toEqual([1950, 0, 0, 0]);
    game.run({ kind: "shareSpoils", card: card.id, foes: [], gold: 103, xp: 2 });
    expect(["ann", "bo", "cal"].map((id) => purse(game, id))).toEqual([
      [1950 + 46, 42],
      [37, 41],
      [21, 20],
    ]);
  });

  test("foes on an earlier card count only if the GM says so", () => {
    const game = scene([hero("ann")]);
    const card = list(game, [friend("ann"), ...goblins(3)], ["Goblin 1"]);
    const shared = game.press(card, "spoils.share");
    expect(purse(game, "ann")).toEqual([20, 0]);
    game.undo(shared);
    game.run({ kind: "shareSpoils", card: card.id, foes: [0, 1, 1] });
    expect(purse(game, "ann")).toEqual([30, 0]);
  });

  test("bad entries are refused", () => {
    const game = scene([hero("ann"), hero("dead", { vitals: { life: "dead" } }), monster("orc")]);
    const award = (more: object) => refusal(() => game.run({ kind: "shareSpoils", among: ["ann"], gold: 5, ...more }));
    for (const bad of [{ gold: -1 }, { gold: 1.5 }, { xp: 1e9 }]) expect(award(bad)).toBe("outOfRange");
    expect([{ gold: 0 }, { among: [] }, { among: ["dead"] }, { among: ["orc"] }, { card: "other" }].map(award)).toEqual(
      ["nothing", "nobody", "deadShare", "notOfParty", "noSpoils"].map((say) => `spoils.${say}`),
    );
  });

  test("the percentile chassis shares treasure only", () => {
    const game = scene([adventurer("ann"), adventurer("bo")], WARBANDS);
    const card = list(game, [friend("ann"), friend("bo"), ...goblins(2)]);
    expect(card.notes.some(({ aside }) => aside)).toBe(false);
    expect(refusal(() => game.press(card, "spoils.share"))).toBe("spoils.nothing");
    expect(refusal(() => game.run({ kind: "shareSpoils", card: card.id, xp: 7 }))).toBe("spoils.noXp");
    game.run({ kind: "shareSpoils", card: card.id, gold: 7 });
    expect([purse(game, "ann"), purse(game, "bo")]).toEqual([
      [undefined, 4],
      [undefined, 3],
    ]);
  });
});
