import { describe, expect, it } from "vitest";
import { band, character, COMBAT, fight, monster, PARTY_FIRST, refusal, scene, TIED } from "./support";

const hero = character("hero", { hp: 3, maxHp: 8, con: 18 });
const ogre = monster("ogre", { hp: 20 });

describe("applying a card", () => {
  it("halves, doubles and restores the blow on the recorded target alone", () => {
    const game = scene([hero, ...band("ogre", 2, { hp: 20 })]);
    const card = game.attack("hero", "ogre2", [15, 7]);
    const hp = ([0.5, 2, 0, 1] as const).map((multiplier) => {
      game.amend(card, multiplier);
      return game.vitals("ogre2").hp;
    });
    expect(hp).toEqual([17, 6, 20, 13]);
    expect([game.vitals("hero").hp, game.vitals("ogre1").hp]).toEqual([3, 20]);
  });

  it("waits for the GM when damage is confirmed, and lands once for a double click", () => {
    const game = scene([hero, ogre], { confirming: true });
    const click = {
      kind: "amend",
      card: game.attack("hero", "ogre", [15, 7], { as: "hero" }).id,
      multiplier: 1,
      revision: 0,
    } as const;
    expect(refusal(() => game.run(click, [], { as: "hero" }))).toBe("gmOnly");
    expect(game.vitals("ogre").hp).toBe(20);
    game.run(click);
    game.run(click);
    game.run({ ...click, multiplier: 2 });
    expect(game.vitals("ogre").hp).toBe(13);
  });

  it("asks for a target when the card has none", () => {
    const game = scene([hero]);
    expect(refusal(() => game.amend(game.attack("hero", null, [15, 7]), 1))).toBe("pickTarget");
  });

  it("uses up the potion again when an undone card is applied again", () => {
    const game = scene([hero]);
    const card = game.run({ kind: "use", who: "hero", item: "potion", targets: ["hero"] }, [1]);
    const left = ([0, 1, 2, 0] as const).map((multiplier) => {
      game.amend(card, multiplier);
      return game.stored.stock.hero;
    });
    expect(left).toEqual([{ potion: 1 }, { potion: 0 }, { potion: 0 }, { potion: 1 }]);
    game.run({ kind: "use", who: "hero", item: "potion" }, [1]);
    expect(refusal(() => game.amend(card, 1))).toBe("undoTooLate");
  });

  it("cannot halve or double a card that has no blows", () => {
    const game = scene([hero]);
    game.harm("hero", 7);
    expect(refusal(() => game.amend(game.deathSave("hero", 1), 2))).toBe("nothingToApply");
  });

  it("does not turn a tie's second hit into an attack on the dying when it is halved afterwards", () => {
    const game = fight([hero, ogre], TIED);
    game.harm("hero", 7);
    const second = game.harm("hero", 2);
    game.next();
    game.deathSave("hero", 1);
    game.amend(second, 0.5);
    expect(game.vitals("hero")).toMatchObject({ life: "dying", savesTried: 1, held: null });
  });

  it("still sums a tie's cure that is doubled afterwards", () => {
    const game = fight([hero, ogre], TIED);
    game.harm("ogre", 24);
    const cure = game.heal("ogre", 3);
    game.next();
    game.amend(cure, 2);
    expect(game.vitals("ogre")).toMatchObject({ life: "up", hp: 2, held: null });
  });

  it("does not draw an earlier blow into the tie during which it is doubled", () => {
    const game = fight([hero, ogre]);
    const blow = game.harm("ogre", 10);
    game.nextRound(TIED);
    game.amend(blow, 2);
    expect(game.vitals("ogre").life).toBe("dead");
  });
});

describe("undo", () => {
  it("puts someone with 3 of 8 hp who took 7 back on 3, not dying, with every save to come", () => {
    const game = scene([hero]);
    const blow = game.harm("hero", 7);
    for (const face of [1, 2, 3]) game.deathSave("hero", face);
    game.undo(blow);
    expect(game.vitals("hero")).toEqual(hero.vitals);
  });

  it("takes one blow out from under a later one, even after it was halved", () => {
    const game = scene([ogre]);
    const first = game.harm("ogre", 6);
    game.harm("ogre", 4);
    game.amend(first, 0.5);
    game.harm("ogre", 1);
    game.undo(first);
    expect(game.vitals("ogre").hp).toBe(15);
  });

  it("refuses while a later blow has felled the creature", () => {
    const game = scene([ogre]);
    const [first, second] = [game.harm("ogre", 6), game.harm("ogre", 14)];
    expect(refusal(() => game.undo(first))).toBe("undoTooLate");
    game.undo(second);
    game.undo(first);
    expect(game.vitals("ogre")).toEqual(ogre.vitals);
  });

  it("refuses to take away a cure that a later blow would have been fatal without", () => {
    const game = scene([hero]);
    const cure = game.heal("hero", 5);
    game.harm("hero", 4);
    expect(refusal(() => game.undo(cure))).toBe("undoWouldFell");
  });

  it("fells someone whose cure in a finished tie is undone", () => {
    const game = fight([hero, ogre], TIED);
    game.harm("hero", 7);
    const cure = game.heal("hero", 6);
    game.next(PARTY_FIRST);
    game.undo(cure);
    expect(game.vitals("hero")).toMatchObject({ hp: 0, life: "dying", held: null });
  });

  it("takes back a morale check", () => {
    const game = fight([hero, monster("goblin", { morale: 7 })]);
    game.undo(game.run({ kind: "morale", combat: COMBAT, side: "foes" }, [6, 6]));
    expect(game.member("goblin").broken).toBe(false);
  });

  it("is for the GM, and names a target that has gone", () => {
    const game = fight([hero, ogre]);
    const card = game.attack("hero", "ogre", [15, 7], { as: "hero" });
    expect(refusal(() => game.run({ kind: "amend", card: card.id, multiplier: 0 }, [], { as: "hero" }))).toBe("gmOnly");
    game.remove("ogre");
    expect(refusal(() => game.undo(card))).toBe("creatureGone");
  });
});
