import { describe, expect, test } from "vitest";
import { mostRetainers } from "../../src/rules/agrimoor/hiring";
import { troopMorale, type Troop } from "../../src/rules/agrimoor/mercenary-morale";
import { employerOf, OWN_MASTER } from "../../src/rules/core/service";
import { CLASS_TABLES } from "../../src/rules/d20/class-tables";
import { atLevel, averageHp } from "../../src/rules/d20/classes";
import { renownAt } from "../../src/rules/labyrinth/level-bands";
import { capOf, objectionToLevel } from "../../src/rules/labyrinth/level-caps";
import { evidentOccupation } from "../../src/rules/labyrinth/stable";
import { character, monster, objection, refusal, scene, type Game, type Settings, type Traits } from "./support";

const HIRE = { kind: "hire", who: "ann", candidate: "hob" } as const;
const tavern = (ann: Traits = {}, settings: Settings = {}) => scene([character("ann", ann), monster("hob")], settings);
const affairs = (game: Game, id: string) => game.look().creature(id).affairs;
const twoD6 = (total: number) => [Math.floor(total / 2), Math.ceil(total / 2)];
const retainer = (id: string, loyalty: number | null = 7, traits: Traits = {}) =>
  monster(id, { role: "retainer", affairs: { role: "retainer", employer: "ann", loyalty }, ...traits });

describe("agrimoor/hiring", () => {
  test.each([
    [2, "illWill", null],
    [3, "refused", null],
    [5, "refused", null],
    [9, "accepted", 7],
    [11, "accepted", 7],
    [12, "eager", 8],
  ])("a total of %i is %s", (total, reaction, loyalty) => {
    const game = tavern();
    expect(game.run(HIRE, twoD6(total)).said[1]).toBe(`hiring.${reaction}`);
    expect(affairs(game, "hob").loyalty).toBe(loyalty);
    expect(employerOf(affairs(game, "hob"))).toBe(loyalty && "ann");
  });

  test("6 to 8 rolls again, and every roll shows with its modifiers", () => {
    const card = tavern({ cha: 16 }).run({ ...HIRE, generosity: 1, reputation: -2 }, [5, 7, 8].flatMap(twoD6));
    expect(card.notes.flatMap(({ roll }) => roll?.total ?? [])).toEqual([6, 8, 9]);
    expect(card.notes[1]?.roll?.modifiers.map(({ value }) => value)).toEqual([2, 1, -2]);
  });

  test.each([
    [3, 1, 4, -2],
    [5, 2, 5, -1],
    [8, 3, 6, -1],
    [12, 4, 7, 0],
    [15, 5, 8, 1],
    [17, 6, 9, 1],
    [18, 7, 10, 2],
  ])("CHA %i keeps %i retainers of loyalty %i, and is %i on the reaction column", (cha, most, loyalty, column) => {
    const game = tavern({ cha }, { options: { hiringCharisma: "reaction" } });
    expect(mostRetainers(game.look().creature("ann"))).toBe(most);
    expect(game.run(HIRE, twoD6(10 - column)).notes[1]?.roll?.total).toBe(10);
    expect(affairs(game, "hob").loyalty).toBe(loyalty);
  });

  test("ill will adds up until the GM clears it", () => {
    const game = tavern();
    game.run(HIRE, twoD6(2));
    game.run(HIRE, twoD6(3));
    expect(affairs(game, "ann").illWill).toBe(2);
    expect(refusal(() => game.run({ kind: "clearIllWill", who: "ann" }, [], { as: "ann" }))).toBe("gmOnly");
    const cleared = game.run({ kind: "clearIllWill", who: "ann" });
    expect(affairs(game, "ann").illWill).toBe(0);
    game.undo(cleared);
    expect(affairs(game, "ann").illWill).toBe(2);
  });

  test("terms out of range are refused with the range", () => {
    expect(objection(() => tavern().run({ ...HIRE, generosity: 5 }))?.values).toMatchObject({ min: -2, max: 2 });
    expect(objection(() => tavern().run({ ...HIRE, reputation: 1 }))?.values).toMatchObject({ min: -2, max: 0 });
  });

  test("a player's offer needs the GM's leave, and the request says what is offered", () => {
    const game = tavern();
    const offer = { ...HIRE, generosity: 2 };
    expect(objection(() => game.run(offer, [], { as: "ann" }))).toMatchObject({ waiver: "ask", values: { signed: 2 } });
    expect(game.run(offer, twoD6(7), { as: "ann", allowed: true }).said).toContain("hiring.serves");
  });

  test("going over the limit demurs, and the dead do not count", () => {
    const game = tavern({ cha: 3 }).add(
      retainer("tom"),
      retainer("ned", 7, { hp: 0, maxHp: 4, vitals: { life: "dead" } }),
    );
    const offer = { ...HIRE, retinue: ["tom"] };
    expect(refusal(() => game.run(offer))).toBe("hiring.full");
    expect(refusal(() => game.run(offer, [], { as: "ann" }))).toBe("hiring.askFull");
    expect(game.run({ ...HIRE, retinue: ["ned"] }, twoD6(6)).said).toContain("hiring.refused");
    expect(game.run(offer, twoD6(12), { insist: ["hiring.full"] }).said).toContain("hiring.serves");
  });

  test("only a free NPC who can talk is hired, and only where the rule is in force", () => {
    const game = tavern().add(character("bea"), retainer("tom"), monster("ogre", { statuses: ["asleep"] }));
    const refusals = ["bea", "tom", "ogre"].map((candidate) => refusal(() => game.run({ ...HIRE, candidate })));
    expect(refusals).toEqual(["hiring.notNpc", "hiring.taken", "hiring.helpless"]);
    expect(objection(() => tavern({}, { extras: [] }).run(HIRE))?.rule).toBe("agrimoor/hiring");
  });

  test("a hiring cannot be undone before the dismissal that followed it", () => {
    const game = tavern();
    const hired = game.run(HIRE, twoD6(9));
    const dismissed = game.run({ kind: "dismiss", who: "hob" });
    expect(employerOf(affairs(game, "hob"))).toBeNull();
    expect(refusal(() => game.undo(hired))).toBe("undoTooLate");
    game.undo(dismissed);
    game.undo(hired);
    expect(affairs(game, "hob")).toMatchObject({ employer: "", loyalty: null });
  });
});

describe("agrimoor/retainer-loyalty", () => {
  const CHECK = { kind: "loyalty", who: "tom" } as const;

  test.each([
    [7, 0, "holds"],
    [8, 0, "fails"],
    [9, 2, "holds"],
    [7, -1, "fails"],
  ])("%i against loyalty 7 adjusted by %i %s, in secret", (total, adjustment, result) => {
    const { notes } = scene([retainer("tom")]).run({ ...CHECK, adjustment }, twoD6(total));
    expect(notes).toMatchObject([{ say: `loyalty.${result}`, secret: true }]);
  });

  test("it is the GM's, needs a score, and takes the place of morale", () => {
    const game = scene([retainer("tom", null)]);
    expect(refusal(() => game.run(CHECK, [], { as: "tom" }))).toBe("gmOnly");
    expect(refusal(() => game.run(CHECK))).toBe("loyalty.unset");
    expect(refusal(() => game.run({ ...CHECK, adjustment: 3 }))).toBe("outOfRange");
    expect(refusal(() => game.run({ kind: "morale", who: ["tom"] }))).toBe("noMorale");
  });
});

describe("agrimoor/mercenary-morale", () => {
  test.each<[Partial<Troop>, number | undefined]>([
    [{ type: "none" }, undefined],
    [{ type: "militia" }, 6],
    [{ type: "horde" }, 7],
    [{}, 8],
    [{ mounted: true }, 9],
    [{ elite: true }, 9],
    [{ fanatic: true }, 10],
    [{ type: "militia", conditions: -2 }, 4],
    [{ mounted: true, elite: true, fanatic: true, conditions: 2 }, 12],
  ])("%o is %s", (troop, score) => {
    const plain = { type: "trained", mounted: false, elite: false, fanatic: false, conditions: 0 } as const;
    expect(troopMorale({ ...plain, ...troop })?.score).toBe(score);
  });
});

describe("labyrinth/level-bands", () => {
  test.each([
    [0, "normal", null, false],
    [1, "low", null, false],
    [3, "low", null, false],
    [4, "mid", null, false],
    [6, "mid", null, false],
    [7, "high", null, false],
    [8, "high", "renowned", false],
    [9, "name", "renowned", true],
    [10, "name", "lord", true],
    [12, "name", "greatLord", true],
    [14, "name", "highestLord", true],
    [15, "legend", "legend", true],
    [20, "legend", "greatestHero", true],
  ])("level %i is %s", (level, band, milestone, dominion) => {
    expect(renownAt(level)).toEqual({ band, milestone, dominion });
  });
});

describe("labyrinth/level-caps", () => {
  const { halfling, elf, dwarf, fighter } = CLASS_TABLES;

  test("halflings stop at 8, elves at 10, dwarves at 12 and anyone at 36", () => {
    expect([halfling, elf, dwarf, fighter, null].map(capOf)).toEqual([8, 10, 12, 36, 36]);
    expect(objectionToLevel(halfling, 8)).toBeNull();
    expect(objectionToLevel(halfling, 9)?.values).toMatchObject({ min: 0, max: 8 });
    expect(objectionToLevel(fighter, 37)?.values).toMatchObject({ max: 36 });
  });

  test("past its table a class keeps its attack, saves, XP step and fixed hit points", () => {
    expect(atLevel(fighter, 16)).toEqual({ ...atLevel(fighter, 14), xp: 1_080_000 });
    expect(averageHp(fighter, 16, 3) - averageHp(fighter, 14, 3)).toBe(4);
  });
});

describe("labyrinth/stable", () => {
  test("wounds and fights say who is adventuring, resting or dead, and otherwise the player does", () => {
    expect(evidentOccupation("dead", true)).toBe("dead");
    expect(evidentOccupation("up", true)).toBe("adventuring");
    expect(evidentOccupation("stable", false)).toBe("resting");
    expect(evidentOccupation("up", false)).toBeNull();
  });

  test("promotion is the GM's under any rules, happens once, and can be undone", () => {
    const game = scene([retainer("tom"), monster("hob")], { extras: [] });
    const promotion = { kind: "promote", who: "tom" } as const;
    expect(objection(() => game.run(promotion, [], { as: "tom" }))?.waiver).toBe("ask");
    expect(refusal(() => game.run({ ...promotion, who: "hob" }))).toBe("service.notRetainer");
    const card = game.run(promotion);
    expect(affairs(game, "tom").employer).toBe(OWN_MASTER);
    expect(refusal(() => game.run(promotion))).toBe("service.notRetainer");
    game.undo(card);
    expect(employerOf(affairs(game, "tom"))).toBe("ann");
  });
});
