import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseHitDice, parseSaveAs } from "../../src/rules/d20/hit-dice";
import { parseFormula, writeFormula } from "../../src/rules/table/formula";
import { objection, refusal } from "./support";

describe("reading a formula", () => {
  it.each([
    ["1d8", "1d8"],
    ["d6", "1d6"],
    [" 2D6 + 1 ", "2d6+1"],
    ["1d6\u00a0–\u00a01", "1d6-1"],
    ["1d6−2", "1d6-2"],
    ["１ｄ６", "1d6"],
    ["1d\u200b6", "1d6"],
    ["d%", "1d100"],
    ["1d6+1d4+2-1", "1d6+1d4+1"],
    ["3", "3"],
    ["1-6", "1d6"],
    ["2–8", "2d4"],
    ["2 — 7", "1d6+1"],
    ["3-18", "3d6"],
    ["999d6", "999d6"],
  ])("reads %j as %s", (text, formula) => expect(writeFormula(parseFormula(text))).toBe(formula));

  it.each([
    "",
    " ",
    "sword",
    "1d",
    "d",
    "0d6",
    "1d0",
    "1d6+",
    "1d6++1",
    "1d6 2",
    "1.5d6",
    "6-1",
    "1d6²",
    "@str",
    "<b>1d6</b>",
  ])("refuses %j and quotes it", (text) => {
    expect(objection(() => parseFormula(text))).toMatchObject({ say: "formulaUnreadable", values: { formula: text } });
  });

  it.each(["1000d6", "1d1001", "1d6+100001", "1+".repeat(60) + "1"])("refuses %s as too big", (text) => {
    expect(refusal(() => parseFormula(text))).toBe("formulaTooBig");
  });
});

describe("reading hit dice", () => {
  it.each([
    ["2", "2d8", 0],
    ["1-1", "1d8-1", 0],
    ["1–1", "1d8-1", 0],
    ["1 − 1", "1d8-1", 0],
    ["3\u00a0+\u00a01*", "3d8+1", 1],
    ["1/2", "1d4", 0],
    ["½", "1d4", 0],
    ["½ *", "1d4", 1],
    ["1hp", "1", 0],
    ["1 HP", "1", 0],
    ["1 hit point", "1", 0],
    ["1d4", "1d4", 0],
    ["1–4 hp", "1d4", 0],
    ["4**", "4d8", 2],
    ["HD 6+3", "6d8+3", 0],
    ["HD: 2", "2d8", 0],
    ["2 HD", "2d8", 0],
  ])("reads %j as %s hit points and %i stars", (text, hp, stars) => {
    const read = parseHitDice(text);
    expect([writeFormula(read.hp), read.stars]).toEqual([hp, stars]);
  });

  it.each(["", "*", "lots", "-1", "1/0", "1½", "3²", "1.5", "2 3", "3+", "1000", "9".repeat(50)])(
    "refuses %j",
    (text) => {
      expect(refusal(() => parseHitDice(text))).toBe("hitDiceUnreadable");
    },
  );
});

describe("reading a save-as", () => {
  it.each([
    ["F2", "12/13/14/15/16"],
    ["4", "10/11/12/13/14"],
    ["Fighter:\u00a07", "8/9/10/10/12"],
    ["F-4", "10/11/12/13/14"],
    ["F 20", "2/2/2/2/4"],
    ["CLERIC 5", "9/10/12/14/12"],
    ["Magic‑User 11", "8/9/8/11/8"],
    ["M.U. 6", "11/12/11/14/12"],
    ["t1", "13/14/13/16/15"],
    ["D4", "6/7/8/10/10"],
    ["Elf 1", "12/13/13/15/15"],
    ["H1", "8/9/10/13/12"],
    ["NH", "14/15/16/17/18"],
    ["Normal Man", "14/15/16/17/18"],
    ["F0", "14/15/16/17/18"],
  ])("reads %j as %s", (text, saves) => expect(Object.values(parseSaveAs(text)).join("/")).toBe(saves));

  it.each(["", "F", "Bard 3", "F100", "F1–3", "F1.5", "see below"])("refuses %j", (text) => {
    expect(refusal(() => parseSaveAs(text))).toBe("saveAsUnreadable");
  });
});

describe("any text at all", () => {
  const pieces = fc.constantFrom(..."0 1 2 8 999 d D + - – / ½ * hp hd F : % .".split(" "), " ", "\u00a0");
  const text = fc.oneof(
    fc.string({ unit: pieces, maxLength: 6 }),
    fc.string({ unit: "binary" }),
    pieces.map((piece) => piece.repeat(50_000)),
  );

  it.each([
    ["formula", (typed: string) => parseFormula(typed).dice.flatMap(({ count, sides }) => [count, sides])],
    ["hit dice", (typed: string) => parseHitDice(typed).hp.dice.flatMap(({ count, sides }) => [count, sides])],
    ["save-as", (typed: string) => Object.values(parseSaveAs(typed))],
  ])("is read as a usable %s or refused in words", (_name, figuresIn) => {
    const usable = (figure: number) => Number.isInteger(figure) && figure >= 1 && figure <= 1000;
    fc.assert(
      fc.property(text, (typed) => refusal(() => figuresIn(typed)) !== null || figuresIn(typed).every(usable)),
      { seed: 1, numRuns: 1000 },
    );
  });
});
