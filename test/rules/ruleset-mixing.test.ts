import fc from "fast-check";
import { describe, expect, it } from "vitest";
import lang from "../../lang/en/builder.json";
import { keepingOptions, partsFor, presetLike, withOption, type Registry } from "../../src/rules/ruleset/mixing";
import { option } from "../../src/rules/ruleset/options";
import type { Part } from "../../src/rules/ruleset/parts";
import { PRESETS } from "../../src/rules/ruleset/presets";
import { problemsIn } from "../../src/rules/ruleset/problems";
import { PARTS } from "../../src/rules/ruleset/registry";
import { SLOTS, type Ruleset } from "../../src/rules/ruleset/ruleset";
import { mustHaveWords } from "./support";

const TOYS: Registry = new Map(
  [
    { id: "small", slot: "chassis", provides: ["smallHp"] },
    { id: "big", slot: "chassis", provides: ["margins"] },
    { id: "sides", slot: "initiative" },
    { id: "marginDice", slot: "initiative", provides: ["classDice"], requires: ["margins"] },
    { id: "classDice", slot: "initiative", provides: ["classDice"] },
    { id: "ambush", slot: "surprise" },
    { id: "saves", slot: "dying", requires: ["smallHp"] },
    { id: "dead", slot: "dying" },
    { id: "nerve", slot: "morale" },
    { id: "rest", slot: "healing" },
    { id: "boons", slot: "extra", requires: ["classDice"] },
    { id: "dodge", slot: "extra", requires: ["margins"] },
    { id: "actions", slot: "extra", provides: ["actions"] },
    { id: "charge", slot: "extra", requires: ["actions"], options: [option("run", 10, 20)] },
  ].map((part) => [part.id, part as Part]),
);

const PLAIN: Ruleset = {
  chassis: "small",
  initiative: "sides",
  surprise: "ambush",
  dying: "saves",
  morale: "nerve",
  healing: "rest",
  extras: [],
  roundSeconds: 10,
  options: {},
};

function advice(changes: Partial<Ruleset>) {
  return problemsIn({ ...PLAIN, ...changes }, TOYS).map(({ field, saying, fixes }) => {
    mustHaveWords(saying);
    for (const { result } of fixes) expect(problemsIn(result, TOYS)).toEqual([]);
    return { field, say: saying.say, ...saying.values, fixes: fixes.map(({ how, subject }) => `${how} ${subject}`) };
  });
}

describe("parts that cannot work together", () => {
  it("names both, and offers to swap either", () => {
    expect(advice({ chassis: "big" })).toEqual([
      {
        field: "dying",
        say: "partsClash",
        part: "saves",
        rival: "big",
        fix: "small",
        fixes: ["use small", "use dead"],
      },
    ]);
  });

  it("passes over a provider that would itself clash", () => {
    expect(advice({ extras: ["boons"] })).toMatchObject([
      { field: "extras.0", rival: "sides", fixes: ["use classDice", "drop boons"] },
    ]);
  });

  it("does not offer a swap that would break another part", () => {
    expect(advice({ extras: ["dodge"] })).toMatchObject([{ rival: "small", fix: "big", fixes: ["drop dodge"] }]);
    expect(advice({ extras: ["dodge"], dying: "dead" })).toMatchObject([{ fixes: ["use big", "drop dodge"] }]);
  });

  it("offers to add an extra that another needs", () => {
    expect(advice({ extras: ["charge"] })).toMatchObject([
      { say: "partNeeds", part: "charge", fix: "actions", fixes: ["add actions", "drop charge"] },
    ]);
  });

  it("can mend saved rules whose module has gone or changed", () => {
    expect(advice({ morale: "gone" })).toMatchObject([{ fixes: ["use nerve"] }]);
    expect(advice({ extras: ["gone"] })).toMatchObject([{ fixes: ["drop gone"] }]);
    expect(advice({ extras: ["actions", "charge"], options: { run: 15 } })).toMatchObject([{ fixes: ["reset run"] }]);
  });

  it.each([
    ["toy", TOYS],
    ["real", PARTS],
  ])("any mix of %s parts is mended by taking the first fix each time", (_name, registry) => {
    const ids = (slot: Part["slot"]) => partsFor(slot, registry).map(({ id }) => id);
    const slots = Object.fromEntries(SLOTS.map((slot) => [slot, fc.constantFrom(...ids(slot))]));
    fc.assert(
      fc.property(fc.record({ ...slots, extras: fc.subarray(ids("extra")) }), (mix) => {
        let ruleset: Ruleset = { ...PLAIN, ...mix };
        for (let clicks = 0; clicks < registry.size; clicks++)
          ruleset = problemsIn(ruleset, registry)[0]?.fixes[0]?.result ?? ruleset;
        expect(problemsIn(ruleset, registry)).toEqual([]);
      }),
    );
  });
});

describe("presets", () => {
  it.each(Object.entries(PRESETS))("%s has no problems, and is known in any order", (id, preset) => {
    expect(problemsIn(preset, PARTS)).toEqual([]);
    expect(presetLike({ ...preset, extras: preset.extras.toReversed() }, PARTS)).toBe(id);
    expect(presetLike({ ...preset, roundSeconds: 7 }, PARTS)).toBeUndefined();
  });

  it("count only the options that are in play and off their default", () => {
    expect(presetLike(withOption(PRESETS.agrimoor, "surprisedOn", 5), PARTS)).toBe("agrimoor");
    expect(presetLike(withOption(PRESETS.agrimoor, "surprisedOn", 7), PARTS)).toBeUndefined();
    expect(presetLike(withOption(PRESETS.labyrinth, "surprisedOn", 7), PARTS)).toBe("labyrinth");
  });

  it("bring their own options, and keep those of parts that they switch off", () => {
    const before = { ...PRESETS.agrimoor, options: { surprisedOn: 7, acDisplay: "both", fists: "1" } };
    expect(keepingOptions(PRESETS.labyrinth, before, PARTS).options).toEqual({
      surprisedOn: 7,
      acDisplay: "descending",
    });
  });
});

describe("the summary", () => {
  it.each([...PARTS.values()])("has a sentence for $id, whose blanks are its options", ({ id, options = [] }) => {
    const sentence = (lang.AFFRAY.Summary as Record<string, string>)[id] ?? "";
    expect(sentence).toMatch(/\.$/);
    const blanks = [...sentence.matchAll(/\{(\w+)\}/g)].map(([, blank]) => blank);
    expect(options.map((one) => one.id)).toEqual(expect.arrayContaining(blanks));
  });
});
