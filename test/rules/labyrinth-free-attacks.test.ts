import { describe, expect, it } from "vitest";
import { PRESETS } from "../../src/rules/ruleset/presets";
import {
  band,
  BOW,
  character,
  fight,
  MISSILE,
  monster,
  muster,
  PARTY_FIRST,
  refusal,
  SHIELD,
  SWORD,
  weapon,
  type Card,
  type Game,
} from "./support";

const LABYRINTH = PRESETS.labyrinth;
const mage = character("mage", {
  class: "magicUser",
  hp: 9,
  speed: 20,
  worn: [SHIELD],
  powers: [{ ...MISSILE, slot: 1 }],
});
const orcs = band("orc", 2, { hp: 10 });
const whereabouts = { engaged: ["orc1", "orc2"] };

const start = (settings = {}) => fight([mage, ...orcs], PARTY_FIRST, { ...LABYRINTH, ...settings });
const cast = (game: Game) =>
  game.run({ kind: "use", who: "mage", item: MISSILE.id, targets: ["orc1"], whereabouts }, [], { as: "mage" });
const flee = (game: Game) => game.run({ kind: "declare", who: "mage", deed: "flee", whereabouts }, [], { as: "mage" });
const answer = (game: Game, { id }: Card, who: string, faces: number[], pass = false) =>
  game.run({ kind: "freeAttack", card: id, who, pass }, faces, { as: who });
const offeredTo = ({ notes }: Card) => notes.filter(({ say }) => say === "mayStrikeFree").map(({ who }) => who);

describe("labyrinth/casting-in-melee", () => {
  it("holds the spell until every foe has missed or passed, and then casts it", () => {
    const game = start();
    const card = cast(game);
    expect(offeredTo(card)).toEqual(["orc1", "orc2"]);
    expect(answer(game, card, "orc1", [2]).said).toEqual(["attack.misses"]);
    expect(refusal(() => answer(game, card, "orc1", [20, 1]))).toBe("freeAttacksOver");
    expect(refusal(() => game.press(card, "goAhead"))).toBe("freeAttacksFirst");
    expect(answer(game, card, "orc2", [4], true).said).toEqual(["passesFreeAttack", "casts", "damage", "takesDamage"]);
    expect(game.vitals("orc1").hp).toBe(5);
  });

  it("loses the spell and its slot to a hit, and gives both back on undo", () => {
    const game = start();
    const card = cast(game);
    const attacks = game.press(card, "allAttack", [15, 2, 3]);
    expect(attacks.said).toEqual(["attack.hits", "damage", "takesDamage", "losesSpell", "attack.misses"]);
    expect([game.vitals("mage").hp, game.vitals("orc1").hp]).toEqual([6, 10]);
    expect(game.stored.affairs.mage).toMatchObject({ slotsSpent: [1] });
    expect(refusal(() => game.undo(card))).toBe("undoMovedOn");
    game.undo(attacks);
    game.undo(card);
    expect([game.vitals("mage").hp, game.stored.affairs.mage]).toMatchObject([9, { slotsSpent: [] }]);
    expect(refusal(() => game.press(card, "allPass"))).toBe("freeAttacksOver");
  });

  it("loses the spell even while the damage waits for the GM", () => {
    const game = start({ confirming: true });
    expect(game.press(cast(game), "allAttack", [15, 2, 3]).said).toContain("losesSpell");
    expect(game.vitals("mage").hp).toBe(9);
  });

  it("lets only a foe's owner answer for it, and only the GM for all", () => {
    const game = start();
    const card = cast(game);
    expect(refusal(() => game.press(card, "pass", [], { as: "mage" }))).toBe("notYours");
    expect(refusal(() => game.press(card, "allPass", [], { as: "orc1" }))).toBe("gmOnly");
  });

  it("offers each melee weapon, or bare hands, whatever the foe did with its turn", () => {
    const foes = [monster("orc1", { weapons: [SWORD, weapon("bite", "1d4")] }), monster("orc2", { weapons: [BOW] })];
    const game = fight([mage, ...foes], PARTY_FIRST, LABYRINTH);
    game.run({ kind: "declare", who: "orc1", deed: "run" });
    const card = cast(game);
    expect(card.notes.slice(1, -1).map(({ values }) => values?.item)).toEqual(["sword", "bite", undefined]);
    const bite = game.run({ kind: "freeAttack", card: card.id, who: "orc1", weapon: "bite" }, [15, 4]);
    expect([bite.tape.at(-1)?.sides, game.member("orc1").deeds]).toEqual([4, ["run"]]);
    expect(refusal(() => game.run({ kind: "freeAttack", card: card.id, who: "orc2", weapon: "bow" }))).toBe(
      "noSuchItem",
    );
  });

  it("offers nothing to the helpless or the surprised", () => {
    const game = start();
    game.setStatus("orc1", "asleep");
    expect(offeredTo(cast(game))).toEqual(["orc2"]);
    const ambush = muster([mage, ...orcs], LABYRINTH);
    ambush.begin([1, 6], { surprise: true });
    expect(ambush.run({ kind: "use", who: "mage", item: MISSILE.id, whereabouts }, [3]).said).toEqual([
      "casts",
      "damage",
    ]);
  });

  it("does not wait for a foe who has fallen or been deleted", () => {
    const game = start();
    const card = cast(game);
    game.harm("orc2", 10);
    game.remove("orc1");
    expect(game.press(card, "goAhead", [3], { as: "mage" }).said).toEqual(["casts", "damage"]);
    expect(refusal(() => game.press(card, "goAhead"))).toBe("freeAttacksOver");
  });
});

describe("labyrinth/running-away", () => {
  it("gives free attacks at +2 against no shield, and then three times the move", () => {
    const game = start();
    const card = flee(game);
    expect(game.stored.kit.mage).toEqual({ shield: { dropped: true } });
    const attacks = game.press(card, "allAttack", [8, 7, 2]);
    expect(attacks.said).toEqual(["attack.hits", "damage", "takesDamage", "attack.misses", "declares.flee"]);
    expect(attacks.notes[0]).toMatchObject({ roll: { total: 10 }, aside: { values: { ac: 10 } } });
    expect(attacks.notes.at(-1)?.values).toEqual({ feet: 60 });
  });

  it("ends when the one who flees is cut down", () => {
    const game = start();
    game.harm("mage", 8);
    const card = flee(game);
    expect(answer(game, card, "orc1", [15, 1]).said.slice(-2)).toEqual(["dies", "getsNowhere"]);
    expect(refusal(() => answer(game, card, "orc2", [15, 1]))).toBe("freeAttacksOver");
  });

  it("goes ahead at once out of melee, and lets the shield be picked up again", () => {
    const game = start();
    expect(game.run({ kind: "declare", who: "mage", deed: "flee" }).said).toEqual(["dropsShield", "declares.flee"]);
    const pickUp = { kind: "pickUp", who: "mage", item: "shield" } as const;
    game.run(pickUp, [], { as: "mage" });
    expect([game.stored.kit.mage, refusal(() => game.run(pickUp))]).toEqual([
      { shield: { dropped: false } },
      "notDropped",
    ]);
  });

  it("objects to a plain run out of melee", () => {
    expect(refusal(() => start().run({ kind: "declare", who: "mage", deed: "run", whereabouts }))).toBe(
      "runsFromMelee",
    );
  });
});
