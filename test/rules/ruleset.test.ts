import { describe, expect, it } from "vitest";
import { fists } from "../../src/rules/agrimoor/unarmed";
import { d20Chassis } from "../../src/rules/d20/chassis";
import { compileRuleset } from "../../src/rules/ruleset/compile";
import { PRESETS } from "../../src/rules/ruleset/presets";
import { PARTS } from "../../src/rules/ruleset/registry";
import type { Ruleset } from "../../src/rules/ruleset/ruleset";
import { mustHaveWords, scene } from "./support";

function problemsWith(changes: Partial<Ruleset>, registry = PARTS) {
  const compiled = compileRuleset({ ...PRESETS.agrimoor, ...changes }, registry);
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
    expect(problemsWith({ surprise: "agrimoor/dying", extras: ["flanking"] })).toEqual([
      { say: "unknownPart", values: { part: "agrimoor/dying", term: "surprise" } },
      { say: "unknownPart", values: { part: "flanking", term: "extra" } },
    ]);
  });

  it("names both parts of a clash, and a fix", () => {
    const registry = new Map(PARTS).set("big", { ...d20Chassis, id: "big", provides: [] });
    expect(problemsWith({ chassis: "big" }, registry)).toEqual([
      { say: "partsClash", values: { part: "agrimoor/dying", rival: "big", fix: "d20" } },
    ]);
    expect(problemsWith({ chassis: "big", dying: "core/dead-at-zero" }, registry)).toEqual([]);
  });

  it("lists the choices of an option that is set to something else", () => {
    expect(problemsWith({ options: { acDisplay: "sideways" } })).toEqual([
      { say: "badOption", values: { option: "acDisplay", value: "sideways", choices: "ascending, descending, both" } },
    ]);
  });

  it("puts up with the options of parts that are not in use, and counts an extra once", () => {
    expect(problemsWith({ options: { chaseEndsAt: 240 } })).toEqual([]);
    expect(scene([], { extras: ["agrimoor/paralysed", "agrimoor/paralysed"] }).rules.extras).toHaveLength(1);
  });
});
