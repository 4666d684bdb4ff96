import { countBy, range } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { actionFor, readCommand } from "../../src/rules/actions";
import { usualRoutine } from "../../src/rules/mobs/routine";
import { aimsFrom, atRandom, byNumbers, spread, type Allotment } from "../../src/rules/mobs/split";
import { isReady } from "../../src/rules/mobs/turn";
import { OutOfDice, RecordedTable, type Throw } from "../../src/rules/table/recorded-table";
import { band, BOW, character, DYING, fight, FOES_FIRST, monster, objection, PARTY_FIRST } from "./support";
import { POTION, refusal, scene, SWORD, weapon, withDice, type Traits } from "./support";

function attacker(id: string, feet: Record<string, number | null>, range = 0) {
  const reaches = Object.entries(feet).map(([target, away]) => ({
    target,
    feet: away,
    adjacent: away === 5,
    inRange: away !== null && away <= range,
  }));
  return { id, reaches };
}

const targetsIn = (allotted: Allotment) => Object.fromEntries([...allotted].map(([id, { target }]) => [id, target]));
const pressureIn = (allotted: Allotment) => countBy([...allotted.values()], ({ target }) => target);
const unmapped = (count: number) => range(count).map((index) => attacker(`g${index}`, { a: null, b: null, c: null }));

function going(who: string, targets: string[], weapon = "sword", circumstances: string[] = []) {
  return { who, weapon, aims: targets.map((target) => ({ target, circumstances })) };
}

describe("splitting a mob", () => {
  it("sends each at an adjacent foe, shoots from further off, and leaves the rest", () => {
    const mob = [
      attacker("between", { a: 5, b: 5 }),
      attacker("beside", { a: 5, b: 10 }),
      attacker("archer", { a: 200, b: 40 }, 150),
      attacker("behind", { a: 15, b: 15 }),
    ];
    const { between, ...rest } = targetsIn(spread(mob, "adjacent"));
    expect([between, rest]).toEqual([expect.stringMatching(/a|b/), { beside: "a", archer: "b" }]);
    expect(targetsIn(spread(mob.slice(0, 2), "adjacent"))).toEqual({ beside: "a", between: "b" });
  });

  it("shares out evenly with no map", () => {
    expect(pressureIn(spread(unmapped(20), "evenly"))).toEqual({ a: 7, b: 7, c: 6 });
  });

  it("fills typed numbers with the nearest, and holds the rest back", () => {
    const mob = [attacker("far", { a: 30, b: 30 }), attacker("x", { a: 10, b: 5 }), attacker("y", { a: 5, b: 10 })];
    expect(targetsIn(byNumbers(mob, new Map(Object.entries({ a: 1, b: 1 }))))).toEqual({ x: "b", y: "a" });
  });

  it("rolls a die of as many sides as there are targets", () => {
    const { result } = withDice([3, 1, 3], (table) => atRandom(unmapped(3), table));
    expect(targetsIn(result)).toEqual({ g0: "c", g1: "a", g2: "c" });
  });

  it("lets an attack in melee pass only to another foe at hand", () => {
    const one = attacker("g", { a: 5, b: 20, c: 5 });
    expect(one.reaches.map((reach) => aimsFrom(one, reach, "evenly").join(""))).toEqual(["ac", "bca", "ca"]);
  });
});

describe("the usual routine", () => {
  const arm = (id: string, use: "melee" | "missile" | "thrown", equipped = true) => ({ id, use, equipped });
  const arms = [arm("spare", "melee", false), arm("claw", "melee"), arm("bite", "melee"), arm("rock", "thrown")];

  it.each([
    ["monster", ["claw", "bite"]],
    ["retainer", ["claw"]],
  ] as const)("of a %s is %j", (role, expected) => {
    const { melee, missile } = usualRoutine(arms, role);
    expect([melee.map(({ id }) => id), missile.map(({ id }) => id)]).toEqual([expected, ["rock"]]);
  });
});

describe("a mob attack", () => {
  it("leaves out with the reason those who cannot, marks the rest, and is undone whole", () => {
    const sleeper = monster("sleeper", { statuses: ["asleep"] });
    const game = fight([character("hero"), character("down", DYING), ...band("goblin", 4), sleeper], FOES_FIRST);
    const attacks = [
      going("goblin1", ["down", "hero"]),
      going("goblin2", ["hero"], "bow", ["underwater"]),
      going("goblin3", ["hero"], "bow", ["beyondRange"]),
      going("goblin4", ["down"]),
      going("sleeper", ["hero"]),
    ];
    const card = game.run({ kind: "attack", attacks, mob: true }, [15, 3]);
    const reasons = card.notes.filter(({ leftOut }) => leftOut).map(({ say }) => say);
    expect(reasons).toEqual(["missileUnderWater", "beyondRange", "mob.nobodyInReach", "cannotAct"]);
    const ready = () => ["goblin1", "goblin2"].map((id) => isReady(game.look(), game.look().creature(id)));
    expect([game.vitals("hero").hp, game.vitals("down").life, ready()]).toEqual([7, "dying", [false, true]]);
    game.undo(card);
    expect([game.vitals("hero").hp, ready()]).toEqual([10, [true, true]]);
  });

  it("counts as having acted only until the next round", () => {
    const game = fight([character("hero"), ...band("goblin", 2)], FOES_FIRST);
    game.run({ kind: "attack", attacks: [going("goblin1", ["hero"])], mob: true }, [2]);
    game.nextRound(PARTY_FIRST);
    expect(isReady(game.look(), game.look().creature("goblin1"))).toBe(true);
  });

  it("is refused when nobody can attack, or for another's creature", () => {
    const game = scene([character("hero"), monster("ogre"), monster("sleeper", { statuses: ["asleep"] })]);
    const mob = (...who: string[]) => ({
      kind: "attack" as const,
      attacks: who.map((id) => going(id, ["ogre"])),
      mob: true,
    });
    expect(refusal(() => game.run(mob("sleeper")))).toBe("cannotAct");
    expect(refusal(() => game.run(mob("hero", "sleeper"), [], { as: "hero" }))).toBe("notYours");
  });

  it("asks for a hundred attacks in one request, and for the damage of the hits in one more", () => {
    const goblins = band("goblin", 100);
    const game = scene([character("hero", { hp: 999 }), ...goblins]);
    const command = readCommand({ kind: "attack", attacks: goblins.map(({ id }) => going(id, ["hero"])) });
    const tape: Throw[] = [];
    const run = () => actionFor("attack").run(game.look(), command, new RecordedTable(tape));
    const requests = range(2).map(() => {
      try {
        run();
      } catch (error) {
        if (!(error instanceof OutOfDice)) throw error;
        const faceOf = (sides: number, index: number) => (index % 2 ? sides : 1);
        return tape.push(...error.wanted.map((dice, index) => ({ ...dice, faces: [faceOf(dice.sides, index)] })));
      }
    });
    expect(requests).toEqual([100, 150]);
    expect(run).not.toThrow();
  });

  it("shows no dice for an attack that was not made", () => {
    const game = scene([character("hero", { hp: 3 }), ...band("goblin", 2)]);
    const attacks = [going("goblin1", ["hero"]), going("goblin2", ["hero"])];
    const { notes } = game.run({ kind: "attack", attacks }, [15, 16, 4, 5]);
    expect(notes.flatMap(({ roll }) => roll?.thrown?.flatMap(({ faces }) => faces) ?? [])).toEqual([15, 4]);
  });
});

describe("ammunition", () => {
  const arrows = { ...POTION, id: "arrows", name: "ARROWS", effect: "none" } as const;
  const weapons = [SWORD, { ...BOW, ammunition: "Arrows" }, weapon("sling", "1d4", { use: "missile" })];
  const archer = (count: number): Traits => ({ weapons, powers: [arrows], stock: { arrows: count } });
  const withBow = { weapon: "bow" };

  it("goes down by one a shot, is told on the card, and comes back with undo", () => {
    const game = scene([character("hero", archer(2)), monster("ogre")]);
    const card = game.attack("hero", "ogre", [2], withBow);
    game.attack("hero", "ogre", [2], { weapon: "sling" });
    expect([card.notes.at(-1)?.values, game.stored.stock.hero]).toEqual([{ item: "Arrows", left: 1 }, { arrows: 1 }]);
    game.undo(card);
    expect(game.stored.stock.hero).toEqual({ arrows: 2 });
  });

  it("demurs with none left or none carried, but a monster that carries none shoots freely", () => {
    const game = scene([character("hero", archer(0)), character("bare", { weapons }), monster("orc", { weapons })]);
    for (const who of ["hero", "bare"]) {
      expect(objection(() => game.attack(who, "orc", [], withBow))).toMatchObject({
        say: "ammunition.none",
        waiver: "ask",
      });
    }
    expect(game.attack("orc", "hero", [2], withBow).said).toEqual(["attack.misses"]);
    game.attack("hero", "orc", [2], { ...withBow, insist: ["ammunition.none"] });
    expect(game.stored.stock.hero).toEqual({ arrows: 0 });
  });

  it("stops a routine that runs out half-way", () => {
    const game = scene([character("hero", archer(1)), monster("ogre")]);
    const shot = going("hero", ["ogre"], "bow");
    const { said } = game.run({ kind: "attack", attacks: [shot, shot] }, [2, 2]);
    expect(said).toEqual(["attack.misses", "ammunition.left", "ammunition.none"]);
  });
});
