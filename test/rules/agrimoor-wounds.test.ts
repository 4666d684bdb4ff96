import { describe, expect, it } from "vitest";
import {
  character,
  DYING,
  fight,
  FOES_FIRST,
  monster,
  PARTY_FIRST,
  refusal,
  scene,
  STABLE,
  type Card,
  type Traits,
} from "./support";

const HOUR = 3600;
const ghoul = monster("ghoul");
const cleric = character("cleric");
const alone = (traits: Traits) => scene([character("hero", traits), cleric, ghoul]);
const calls = (...cards: Card[]) => cards.flatMap(({ said }) => said).filter((say) => say === "deathSaveDue").length;
const deliberately = { insist: ["targetIsDown"] };

describe("agrimoor/dying", () => {
  /** In the party's turn, with one of three saves already failed. */
  function failingInFight() {
    const game = fight([character("hero", { con: 18 }), cleric, ghoul]);
    game.harm("hero", 99);
    game.deathSave("hero", 1);
    return game;
  }

  it("saves against death ray at once, and one success is stable at 0 hp", () => {
    const game = alone({ wis: 3 });
    const save = game.press(game.harm("hero", 10), "deathSave", [12], { as: "hero" });
    expect(save.tape).toMatchObject([{ by: "hero" }]);
    expect(game.vitals("hero")).toMatchObject({ hp: 0, life: "stable" });
  });

  it.each([
    [3, 1],
    [8, 1],
    [10, 1],
    [13, 1],
    [16, 2],
    [18, 3],
  ])("with CON %i dies on failing save %i", (con, attempts) => {
    const game = alone({ ...DYING, con });
    for (let made = 0; made < attempts; made++) {
      expect(game.vitals("hero").life).toBe("dying");
      game.deathSave("hero", 11);
    }
    expect(game.vitals("hero").life).toBe("dead");
  });

  it("makes later saves once a round, when the side's turn starts", () => {
    const game = failingInFight();
    expect(refusal(() => game.deathSave("hero", 1))).toBe("noSaveDue");
    expect(calls(game.nextRound(FOES_FIRST))).toBe(0);
    game.press(game.next(), "deathSave", [12]);
    expect(game.vitals("hero").life).toBe("stable");
  });

  it("goes on saving once a round when the whole side is down", () => {
    const game = failingInFight();
    game.harm("cleric", 99);
    game.deathSave("cleric", 1);
    expect([calls(game.nextRound([1])), calls(game.nextRound([1]))]).toEqual([0, 1]);
  });

  it("rolls one save however many people press its button", () => {
    const game = alone({ con: 18 });
    const fall = game.harm("hero", 99);
    game.press(fall, "deathSave", [1], { as: "hero" });
    expect(refusal(() => game.press(fall, "deathSave"))).toBe("noSaveDue");
  });

  it("calls for no second save when the GM goes back a turn and forward", () => {
    const game = failingInFight();
    expect(calls(game.nextRound(PARTY_FIRST))).toBe(1);
    expect(calls(game.back(), game.next(), game.next(), game.back(), game.next())).toBe(0);
  });

  it("calls for no second save from someone who is moved to another side", () => {
    const game = failingInFight();
    game.changeSide("hero", "foes");
    expect(calls(game.next())).toBe(0);
  });

  it("offers the saves still owed when the fight ends", () => {
    const game = failingInFight();
    game.press(game.press(game.endFight(), "deathSave", [1]), "deathSave", [1]);
    expect(game.vitals("hero").life).toBe("dead");
  });

  it("follows hit points that are typed in", () => {
    const game = alone({ hp: 0, maxHp: 8 });
    game.run({ kind: "settle", who: ["hero"], after: "edit" });
    expect(game.vitals("hero").life).toBe("dying");
    game.vitals("hero").hp = 5;
    game.run({ kind: "settle", who: ["hero"], after: "raise" });
    expect(game.vitals("hero")).toMatchObject({ life: "up", savesOwed: 0 });
  });
});

describe("agrimoor/attacked-while-dying", () => {
  it.each(["sword", "bow"])("kills with a %s and no roll", (weapon) => {
    const game = alone(DYING);
    game.attack("ghoul", "hero", [], { weapon, ...deliberately });
    expect(game.vitals("hero").life).toBe("dead");
  });

  it.each([DYING, STABLE])("kills someone $vitals.life with any damage", (down) => {
    const game = alone(down);
    game.harm("hero", 1);
    expect(game.vitals("hero").life).toBe("dead");
  });

  it("spares the stable from an arrow that misses", () => {
    const game = alone(STABLE);
    game.attack("ghoul", "hero", [2], { weapon: "bow", ...deliberately });
    expect(game.vitals("hero").life).toBe("stable");
  });
});

describe("agrimoor/npc-death", () => {
  it.each(["monster", "retainer", "mercenary"] as const)("kills a %s at 0 hp", (role) => {
    const game = scene([monster("npc", { role, side: "party", con: 18 })]);
    expect(game.harm("npc", 4).notes.at(-1)).toMatchObject({ say: "dies", rule: "agrimoor/npc-death" });
    expect(game.vitals("npc").life).toBe("dead");
  });
});

describe("agrimoor/waking", () => {
  it("wakes the stable after 24 hours with 1 hp, and no sooner", () => {
    const game = alone(DYING);
    game.deathSave("hero", 20);
    game.passTime(24 * HOUR - 1);
    expect(game.vitals("hero").life).toBe("stable");
    game.passTime(1);
    expect(game.vitals("hero")).toMatchObject({ life: "up", hp: 1 });
  });

  it.each([DYING, STABLE])("wakes someone $vitals.life 1d6 hours after healing, with the hp that it gave", (down) => {
    const game = alone(down);
    game.heal("hero", 5, [3]);
    game.passTime(3 * HOUR - 1);
    expect(game.vitals("hero")).toMatchObject({ life: "unconscious", hp: 5 });
    game.passTime(1);
    expect(game.vitals("hero")).toMatchObject({ life: "up", hp: 5 });
  });

  it("keeps the earlier of the two times", () => {
    const game = alone(STABLE);
    game.passTime(23 * HOUR);
    game.heal("hero", 5, [6]);
    expect(game.vitals("hero").wakesAt).toBe(24 * HOUR);
  });

  it("leaves a healed sleeper helpless, taking damage as usual and dying afresh at 0", () => {
    const game = alone({ ...DYING, con: 16 });
    game.deathSave("hero", 1);
    game.heal("hero", 5, [3]);
    game.attack("ghoul", "hero", [2], deliberately);
    expect(game.vitals("hero")).toMatchObject({ life: "unconscious", hp: 3 });
    game.harm("hero", 3);
    expect(game.vitals("hero")).toMatchObject({ life: "dying", savesTried: 0, wakesAt: null });
  });

  it("says one thing and rolls nothing when ten years pass", () => {
    expect(alone(STABLE).passTime(10 * 365 * 24 * HOUR).said).toEqual(["wakes"]);
  });
});

describe("agrimoor/magical-healing", () => {
  const potion = (...targets: string[]) => ({ kind: "use" as const, who: "cleric", item: "potion", targets });

  it("heals at once, and uses up the potion", () => {
    const game = alone({ hp: 2, maxHp: 8 });
    game.run(potion("hero"), [3]);
    expect(game.vitals("hero").hp).toBe(6);
    expect(refusal(() => game.run(potion("hero")))).toBe("noneLeft");
  });

  it("raises a dying character's hp when a potion's card is applied to her, and she wakes in 1d6 hours", () => {
    const game = alone(DYING);
    const card = game.run(potion(), [3], { as: "cleric" });
    game.run({ kind: "amend", card: card.id, multiplier: 1, targets: ["hero"] }, [2], { as: "cleric" });
    expect(game.vitals("hero")).toMatchObject({ hp: 4, life: "unconscious", wakesAt: 2 * HOUR });
  });

  it("wastes no potion on the dead", () => {
    const game = alone({});
    game.harm("ghoul", 9);
    expect(refusal(() => game.run(potion("ghoul")))).toBe("alreadyDead");
  });
});

describe("agrimoor/paralysed", () => {
  it("is hit in melee with damage as the only roll", () => {
    const game = alone({ statuses: ["paralysed"], ac: 25 });
    expect(game.attack("ghoul", "hero", [4]).notes[0]?.rule).toBe("agrimoor/paralysed");
    expect(game.vitals("hero").hp).toBe(6);
  });

  it("is shot at as usual, and cannot act", () => {
    const game = alone({ statuses: ["paralysed"] });
    expect(game.attack("ghoul", "hero", [9], { weapon: "bow" }).said).toEqual(["attack.misses"]);
    expect(refusal(() => game.attack("hero", "ghoul"))).toBe("cannotAct");
  });
});

describe("agrimoor/unarmed", () => {
  it.each([
    [{}, 2],
    [{ fists: "1d4" }, 4],
  ])("with options %j does 1d%i + STR", (options, sides) => {
    const game = scene([character("hero", { str: 16 }), monster("ogre", { hp: 20 })], { options });
    expect(game.attack("hero", "ogre", [15, 2], { weapon: null }).tape[1]).toMatchObject({ count: 1, sides });
    expect(game.vitals("ogre").hp).toBe(16);
  });
});
