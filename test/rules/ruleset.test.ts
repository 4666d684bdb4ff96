import { describe, expect, it } from "vitest";
import { fists } from "../../src/rules/agrimoor/unarmed";
import { compileRuleset } from "../../src/rules/ruleset/compile";
import { PRESETS } from "../../src/rules/ruleset/presets";
import type { Ruleset } from "../../src/rules/ruleset/ruleset";
import { mustHaveWords, refusal, scene } from "./support";

function problemsWith(changes: Partial<Ruleset>) {
  const compiled = compileRuleset({ ...PRESETS.agrimoor, ...changes });
  const problems = "problems" in compiled ? compiled.problems : [];
  problems.forEach(mustHaveWords);
  return problems;
}

describe("compiling a rule set", () => {
  it("gives frozen rules, with each option at its default unless set", () => {
    const { rules } = scene([]);
    expect(Object.isFrozen(rules)).toBe(true);
    expect([rules.has("agrimoor/paralysed"), rules.has("core/dead-at-zero"), rules.option(fists)]).toEqual([
      true,
      false,
      "1d2",
    ]);
    expect(scene([], { options: { fists: "1d3" } }).rules.option(fists)).toBe("1d3");
  });

  it("names every part that is unknown or in the wrong slot", () => {
    expect(problemsWith({ surprise: "agrimoor/dying", extras: ["charge"] })).toEqual([
      { say: "wrongSlot", values: { part: "agrimoor/dying", slot: "surprise", belongs: "dying" } },
      { say: "noSuchPart", values: { part: "charge", nearest: "labyrinth/charge" } },
    ]);
  });

  it("lists the choices of an option that is set to something else", () => {
    expect(problemsWith({ options: { acDisplay: "sideways" } })).toEqual([
      {
        say: "badChoice",
        values: { option: "acDisplay", value: '"sideways"', choices: '"ascending", "descending", "both"' },
      },
    ]);
  });

  it("puts up with the options of parts that are not in use, and counts an extra once", () => {
    expect(problemsWith({ options: { ofAModule: 240 } })).toEqual([]);
    expect(scene([], { extras: ["agrimoor/paralysed", "agrimoor/paralysed"] }).rules.extras).toHaveLength(1);
  });
});

describe("posting a rule set", () => {
  it("tells each part in the order of a fight, with its options", () => {
    const game = scene([], { extras: ["agrimoor/paralysed"], options: { surprisedOn: 7 }, roundSeconds: 6 });
    const [heading, ...parts] = game.run({ kind: "postRules" }).notes;
    expect(heading).toMatchObject({ say: "rulesInForce", values: { seconds: 6 } });
    expect(parts.map(({ values }) => values?.slot).join(" ")).toBe(
      "surprise initiative chassis dying morale healing extra",
    );
    expect(parts[0]?.values).toEqual({ part: "agrimoor/surprise", slot: "surprise", surprisedOn: 7 });
  });

  it("marks a rule set that is not in force as a proposal", () => {
    const post = (changes: Partial<Ruleset>) =>
      scene([]).run({ kind: "postRules", ruleset: { ...PRESETS.agrimoor, ...changes } }).said[0];
    expect(post({ extras: PRESETS.agrimoor.extras.toReversed() })).toBe("rulesInForce");
    expect(post({ roundSeconds: 6 })).toBe("rulesProposed");
    expect(post({ options: { fists: "1" } })).toBe("rulesProposed");
    expect(refusal(() => post({ dying: "nothing" }))).toBe("noSuchPart");
  });

  it("is the GM's to do", () => {
    expect(refusal(() => scene([]).run({ kind: "postRules" }, [], { as: "alice" }))).toBe("gmOnly");
  });
});
