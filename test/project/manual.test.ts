import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { difference, sortBy, uniq } from "es-toolkit";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readManual, rulesIn } from "../../scripts/manual/chapters";
import { journalOf } from "../../scripts/manual/journal";
import { built, fromRoot } from "../../scripts/paths";
import { manualId, manualUuid } from "../../src/rules/manual";
import manifest from "../../system.json";
import { contents, scratch } from "../cli/folders";

const manual = await readManual();
const readJson = (file: string) => JSON.parse(readFileSync(file, "utf8"));

describe("every rule that the code names", () => {
  const code = Object.values(contents(fromRoot("src/rules"))).join("\n");
  const named = uniq([...code.matchAll(/(?<!from )"([a-z][a-z0-9-]*\/[a-z][a-z0-9-]*)"/g)].map(([, id]) => id));

  test("has a section in the manual", () => {
    expect(named).toContain("agrimoor/dying");
    expect(difference(named, rulesIn(manual))).toEqual([]);
  });

  test("has a name in a language file", () => {
    const names = manifest.languages.flatMap((file) => Object.keys(readJson(fromRoot(file.path)).AFFRAY?.Rule ?? {}));
    expect(difference(named, names)).toEqual([]);
  });
});

test("a page's id never changes, since worlds keep links to it", () => {
  // The published 64-bit FNV-1a value of "foobar".
  expect(manualId("foobar")).toBe("85944171f73967e8");
  expect(manualUuid("d20/attack")).toBe(
    `Compendium.affray.rules.JournalEntry.${manualId("d20")}.JournalEntryPage.${manualId("d20/attack")}`,
  );
});

test("the pack in the zip gives back every chapter and rule, and each link leads to one of its pages", async () => {
  const [pack, extracted] = [scratch(), scratch()];
  const files = unzipSync(readFileSync(built.zip), { filter: ({ name }) => name.startsWith(manifest.packs[0].path) });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(path.join(pack, path.basename(name)), bytes);
  await extractPack(pack, extracted);
  const entries = readdirSync(extracted).map((file) => readJson(path.join(extracted, file)));

  expect(sortBy(entries, ["sort"])).toMatchObject(journalOf(manual));
  const uuids = entries.flatMap(({ _id, pages }) =>
    pages.map((page: { _id: string }) => `Compendium.affray.rules.JournalEntry.${_id}.JournalEntryPage.${page._id}`),
  );
  expect(uniq(uuids)).toHaveLength(manual.length + rulesIn(manual).length);
  for (const uuid of uuids) expect(uuid).toMatch(/Entry\.[a-z0-9]{16}\.JournalEntryPage\.[a-z0-9]{16}$/);
  const links = [...JSON.stringify(entries).matchAll(/@UUID\[(.+?)\]/g)].map(([, uuid]) => uuid);
  expect(links).toContain(manualUuid("agrimoor/waking"));
  expect(difference([...links, ...rulesIn(manual).map(manualUuid)], uuids)).toEqual([]);
});

describe("a new file in the manual's folder", () => {
  const compile = async (text: string) => journalOf(await readManual(scratch({ "moor.md": text })));
  const opening = "# Moor\n\nWet.\n\n";
  const bog = "## Bog (`moor/bog`)\n\n";

  test("becomes an entry, with its links turned into content links", async () => {
    const [entry] = await compile(`${opening}${bog}Deep & [cold](#bog-moorbog), as [all](moor.md) is.`);
    expect(entry?.pages.map(({ name }) => name)).toEqual(["Moor", "Bog"]);
    expect(entry?.pages[1]?.text.content).toContain(
      `<p>Deep &amp; @UUID[${manualUuid("moor/bog")}]{cold}, as @UUID[${manualUuid("moor")}]{all} is.</p>`,
    );
  });

  test.each([
    ["no title", `${bog}Deep.`, "moor.md must begin with a title"],
    ["a heading with no id", `${opening}## Bog\n\nDeep.`, 'the heading "Bog" must read'],
    ["another file's rule", `${opening}## Bog (\`fen/bog\`)\n\nDeep.`, "`moor/rule-id`"],
    ["a rule twice", `${opening}${bog}Deep.\n\n${bog}Cold.`, "two sections for moor/bog"],
    ["an empty section", `${opening}${bog}`, 'no text under "Bog"'],
    ["a dead link", `${opening}${bog}[Fen](#fen)`, "moor.md links to #fen"],
  ])("stops the build if it has %s", async (_fault, text, message) => {
    await expect(compile(text)).rejects.toThrow(message);
  });
});
