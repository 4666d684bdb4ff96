import { describe, expect, it } from "vitest";
import { band, character, COMBAT, DYING, fight, monster, PARTY_FIRST, refusal, scene, STABLE } from "./support";

const swings = (count: number, who: string, ...targets: string[]) => ({
  kind: "attack" as const,
  attacks: Array.from({ length: count }, () => ({ who, weapon: "sword", aims: targets.map((target) => ({ target })) })),
});

describe("core/dead-at-zero", () => {
  it("kills a character at 0 hp, with no save", () => {
    const game = scene([character("hero")], { dying: "core/dead-at-zero" });
    game.harm("hero", 9);
    expect(game.vitals("hero").life).toBe("up");
    expect(game.harm("hero", 1).notes.at(-1)).toMatchObject({ say: "dies", rule: "core/dead-at-zero" });
    expect(refusal(() => game.deathSave("hero", 20))).toBe("noSaveDue");
  });
});

describe("core/fallen-targets", () => {
  it("passes the rest of a routine to another standing target", () => {
    const game = scene([character("hero"), ...band("goblin", 2)]);
    game.run(swings(2, "hero", "goblin1", "goblin2"), [15, 15, 8, 3]);
    expect([game.vitals("goblin1").life, game.vitals("goblin2").hp]).toEqual(["dead", 1]);
  });

  it("does not make the rest when nobody else stands, so a routine never finishes off the dying", () => {
    const game = scene([character("hero", { hp: 3 }), monster("ghoul")]);
    const { said } = game.run(swings(3, "ghoul", "hero"), [15, 15, 15, 8]);
    expect(said.slice(-2)).toEqual(["attackNotMade", "attackNotMade"]);
    expect(game.vitals("hero").life).toBe("dying");
  });

  it("skips the fallen when picking a target", () => {
    const game = scene([character("fallen", DYING), character("hero"), monster("ghoul")]);
    game.run(swings(1, "ghoul", "fallen", "hero"), [15, 2]);
    expect([game.vitals("fallen").life, game.vitals("hero").hp]).toEqual(["dying", 8]);
  });

  it.each([DYING, STABLE])("asks before an attack on someone who is $vitals.life", (down) => {
    const game = scene([character("hero", down), monster("ghoul")]);
    expect(refusal(() => game.attack("ghoul", "hero"))).toBe("targetIsDown");
  });

  it("refuses an attack on the dead, and by the fallen", () => {
    const game = scene([character("fallen", DYING), ...band("goblin", 2)]);
    game.harm("goblin1", 9);
    expect(refusal(() => game.attack("goblin2", "goblin1", [], { insist: ["alreadyDead"] }))).toBe("alreadyDead");
    expect(refusal(() => game.attack("fallen", "goblin2", [], { as: "fallen", insist: ["cannotAct"] }))).toBe(
      "cannotAct",
    );
  });

  it("does not let a doubled first blow turn the second into an attack on the dying", () => {
    const game = scene([character("hero"), monster("ghoul")]);
    game.amend(game.run(swings(2, "ghoul", "hero"), [15, 15, 6, 1]), 2);
    expect(game.vitals("hero").life).toBe("dying");
  });
});

describe("core/missing-stats", () => {
  it("needs no attack roll against a creature that is always hit", () => {
    const game = scene([character("hero"), monster("mould", { alwaysHit: true })]);
    expect(game.attack("hero", "mould", [3], { weapon: "bow" }).notes[0]?.rule).toBe("core/missing-stats");
    expect(game.vitals("mould").hp).toBe(1);
  });

  it("never checks a creature that has no morale score", () => {
    const game = fight([character("hero"), ...band("zombie", 2)]);
    game.harm("zombie1", 9);
    expect(game.nextRound(PARTY_FIRST).said).toEqual(["roundStarts", "initiative", "initiativeBy"]);
    expect(refusal(() => game.run({ kind: "morale", who: ["zombie2"] }))).toBe("noMorale");
    expect(refusal(() => game.run({ kind: "morale", combat: COMBAT, side: "foes" }))).toBe("noMoraleOnSide");
  });
});
