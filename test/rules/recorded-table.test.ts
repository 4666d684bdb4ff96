import { describe, expect, it } from "vitest";
import { D20, D6, TWO_D6 } from "../../src/rules/table/formula";
import { OutOfDice, RecordedTable, type Throw } from "../../src/rules/table/recorded-table";
import { refusal } from "./support";

const hero = { id: "hero" };
const attack: Throw = { ...D20, purpose: "attack", by: "hero", faces: [17] };

describe("the recorded table", () => {
  it("answers alike calls in the tape's order, each throw once", () => {
    const table = new RecordedTable([attack, { ...attack, faces: [3] }]);
    expect([table.roll(D20, "attack", hero), table.roll(D20, "attack", hero)]).toEqual([17, 3]);
    expect(() => table.roll(D20, "attack", hero)).toThrow(OutOfDice);
  });

  it.each([[[0]], [[21]], [[1.5]], [[NaN]], [[]], [[4, 4]]])("refuses a d20 that shows %j", (faces) => {
    expect(refusal(() => new RecordedTable([{ ...attack, faces }]))).toBe("impossibleDice");
  });

  it.each([
    ["purpose", D20, "save", hero],
    ["roller", D20, "attack", { id: "goblin" }],
    ["hand, the GM's", D20, "attack", null],
    ["die", D6, "attack", hero],
    ["number of dice", { count: 2, sides: 20 }, "attack", hero],
  ])("never uses a throw for another %s", (_what, dice, purpose, roller) => {
    expect(() => new RecordedTable([attack]).roll(dice, purpose, roller)).toThrow(OutOfDice);
  });

  it.each([
    [undefined, 7],
    ["highest", 5],
    ["lowest", 2],
  ] as const)("counts 2 and 5, keeping %s, as %i", (keep, total) => {
    const table = new RecordedTable([{ ...TWO_D6, purpose: "damage", by: null, faces: [2, 5] }]);
    expect(table.roll({ ...TWO_D6, keep }, "damage", null)).toBe(total);
  });

  it("asks at once for all the announced dice that it lacks", () => {
    const call = { dice: D20, purpose: "attack", roller: hero };
    const lacking = { ...D20, purpose: "attack", by: "hero" };
    expect(() => new RecordedTable([attack]).gather([call, call, call])).toThrow(
      expect.objectContaining({ wanted: [lacking, lacking] }),
    );
  });

  it("puts the faces on the note that tells of them", () => {
    const table = new RecordedTable([attack]);
    table.note({ say: "damage", roll: { total: table.roll(D20, "attack", hero), modifiers: [] } });
    expect(table.notes[0]?.roll?.thrown).toEqual([{ ...D20, faces: [17] }]);
  });
});
