import { readFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import fc from "fast-check";
import { format, resolveConfig } from "prettier";
import { describe, expect, it } from "vitest";
import { fileSchema, readRuleset, writeRuleset } from "../../src/rules/ruleset/file";
import { PRESETS } from "../../src/rules/ruleset/presets";
import { problemsIn } from "../../src/rules/ruleset/problems";
import { PARTS } from "../../src/rules/ruleset/registry";
import { mustHaveWords } from "./support";

const read = (text: string) => readRuleset({ size: Buffer.byteLength(text), text: async () => text }, PARTS);
const changed = (changes: object) => JSON.stringify({ ...PRESETS.agrimoor, ...changes });

async function faultsIn(text: string) {
  const reading = await read(text);
  return ("problems" in reading ? reading.problems : []).map(({ field, saying }) => {
    mustHaveWords(saying);
    return { field, say: saying.say, ...saying.values };
  });
}

describe("a rule-set file", () => {
  it.each(Object.entries(PRESETS))("brings %s back, however it is spaced", async (_id, ruleset) => {
    const clean = writeRuleset(ruleset, PARTS);
    const untidy = `\uFEFF \r\n${clean.replaceAll("\n", "\r\n").replaceAll("  ", "\t")}\r\n`;
    for (const text of [clean, untidy, JSON.stringify({ $schema: "ruleset.schema.json", ...ruleset })])
      expect(await read(text)).toEqual({ ruleset });
  });

  it("keeps the options of parts that are off, and not those of a module that has gone", async () => {
    const text = writeRuleset(
      { ...PRESETS.labyrinth, options: { surprisedOn: 7, ofAModule: 1, initiativeColumn: "old" } },
      PARTS,
    );
    expect(await read(text)).toEqual({ ruleset: { ...PRESETS.labyrinth, options: { surprisedOn: 7 } } });
  });

  it.each([
    ["", { field: "", say: "notJson" }],
    ['{"chassis": ', { field: "", say: "notJson" }],
    ["[]", { field: "", say: "notARuleset" }],
    ["null", { field: "", say: "notARuleset" }],
    [changed({ morale: undefined }), { field: "morale", say: "missingField" }],
    [changed({ extra: [] }), { field: "extra", say: "unknownField", nearest: "extras" }],
    [changed({ dying: "agrimor/dieing" }), { field: "dying", say: "noSuchPart", nearest: "agrimoor/dying" }],
    [changed({ extras: ["d20/range", "wrestle"] }), { field: "extras.1", nearest: "labyrinth/wrestling" }],
    [changed({ healing: "agrimoor/water" }), { field: "healing", say: "wrongSlot", belongs: "extra" }],
    [changed({ chassis: 20 }), { field: "chassis", say: "expected.string", value: "20" }],
    [changed({ extras: "all" }), { field: "extras", say: "expected.array" }],
    [changed({ options: [] }), { field: "options", say: "expected.record" }],
    [changed({ options: { fists: true } }), { field: "options.fists", say: "expected.union" }],
    [changed({ options: { surprisedOn: "5" } }), { field: "options.surprisedOn", say: "badChoice", value: '"5"' }],
    [changed({ surprise: "labyrinth/surprise", options: { surprisedOn: 13 } }), { say: "badChoice" }],
    [changed({ options: { fist: "1" } }), { field: "options.fist", say: "noSuchOption", nearest: "fists" }],
    [changed({ roundSeconds: 0.5 }), { field: "roundSeconds", say: "badRound", min: 1, max: 600 }],
  ])("names the field and the cause of fault %#", async (text, fault) => {
    expect(await faultsIn(text)).toMatchObject([fault]);
  });

  it("may be 100 kB and no more", async () => {
    expect(await faultsIn(changed({}).padEnd(100_000))).toEqual([]);
    expect(await faultsIn(changed({}).padEnd(100_001))).toEqual([{ field: "", say: "fileTooLarge", most: 100 }]);
  });

  it("says so when it cannot be read", async () => {
    const reading = await readRuleset({ size: 1, text: () => Promise.reject(new Error("Gone")) }, PARTS);
    expect(reading).toMatchObject({ problems: [{ saying: { say: "fileUnreadable", values: { cause: "Gone" } } }] });
  });

  it("has words for anything that a field may hold", async () => {
    const field = fc.constantFrom("$schema", ...Object.keys(PRESETS.agrimoor));
    await fc.assert(
      fc.asyncProperty(field, fc.jsonValue(), async (key, value) => {
        for (const fault of await faultsIn(changed({ [key]: value }))) expect(fault.field).toContain(key);
      }),
    );
  });

  it("in the documentation is one that works", async () => {
    const [, example = ""] = /```json\n(.*?)```/s.exec(readFileSync("docs/house-rules.md", "utf8")) ?? [];
    const reading = await read(example);
    expect("ruleset" in reading && problemsIn(reading.ruleset, PARTS)).toEqual([]);
  });

  it("has a published schema that matches the reader's (run with -u to rewrite it)", async () => {
    const filepath = "docs/ruleset.schema.json";
    const schema = JSON.stringify({ title: "An Affray rule set", ...toJsonSchema(fileSchema) }, null, 2);
    await expect(await format(schema, { ...(await resolveConfig(filepath)), filepath })).toMatchFileSnapshot(
      `../../${filepath}`,
    );
  });
});
