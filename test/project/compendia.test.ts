import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { PACKS, type DocumentSource } from "../../packs";
import { ICON_ROOT } from "../../packs/plan";
import { abstract, fields, regionBehaviors } from "../../sandbox/client/core/data/index";
import type { Manifest } from "../../sandbox/common/world";
import { readPacks } from "../../sandbox/server/packs";
import { built, fromRoot } from "../../scripts/paths";
import { CHASSIS_IDS } from "../../src/rules/chassis";
import { contentId, itemUuid } from "../../src/rules/content/ids";
import { starterFight, type PresetId } from "../../src/rules/content/starters";
import { parseHitDice, parseSaveAs } from "../../src/rules/d20/hit-dice";
import { PRESETS } from "../../src/rules/ruleset/presets";
import { parseFormula } from "../../src/rules/table/formula";
import { STARTING_POINTS } from "../../src/rules/warbands/stats";
import manifest from "../../system.json";

Object.assign(globalThis, { foundry: { abstract, data: { fields, regionBehaviors } } });
const { dataModels } = await import(pathToFileURL(fromRoot("src/data/index.ts")).href);
const models = { ...dataModels.Actor, ...dataModels.Item };
const stored = await readPacks(built.system, manifest as Manifest);

const withItems = (one: DocumentSource) => [one, ...(one.items ?? [])];
const blockOf = ({ system }: DocumentSource, id: string) => system[id] as Record<string, unknown> | undefined;
const chassisOf = (one: DocumentSource) => CHASSIS_IDS.filter((id) => blockOf(one, id));
const find = (pack: keyof typeof PACKS, slug: string) =>
  PACKS[pack].documents.find(({ _id }) => _id === contentId(slug));

describe.each(Object.entries(PACKS))("the %s compendium", (name, { documents, folders }) => {
  const everything = documents.flatMap(withItems);

  test("comes back whole from the built pack", () => {
    const keyless = (value: unknown) =>
      JSON.parse(JSON.stringify(value, (key, one) => (key === "_key" ? undefined : one)));
    const byId = (all: readonly object[] = []) =>
      Object.fromEntries(keyless(all).map((one: DocumentSource) => [one._id, one]));
    expect(stored[name]?.documents).toHaveLength(documents.length);
    expect(byId(stored[name]?.documents)).toMatchObject(byId(documents));
    expect(byId(stored[name]?.folders)).toEqual(byId(folders));
    expect(new Set(everything.map(({ _key }) => _key)).size).toBe(everything.length);
  });

  test("is valid, with no field dropped or clamped", () => {
    for (const { _id, name, type, system } of everything) {
      const cleaned = models[type].schema.clean(structuredClone(system));
      expect(_id).toMatch(/^[a-z0-9]{16}$/i);
      expect(cleaned, name).toMatchObject(system);
      models[type].assertValid(cleaned);
    }
  });

  test("has only dice that the rules can read", () => {
    for (const one of everything) {
      for (const id of chassisOf(one)) {
        const { damage, formula, hitDice, saveAs } = blockOf(one, id) ?? {};
        for (const dice of [damage, formula]) if (typeof dice === "string") expect(parseFormula(dice)).toBeDefined();
        if (typeof hitDice === "string") expect(parseHitDice(hitDice)).toBeDefined();
        if (typeof saveAs === "string") expect(parseSaveAs(saveAs)).toBeDefined();
      }
    }
  });

  test("has stats, and carries only items that share them", () => {
    for (const one of documents) {
      expect(chassisOf(one), one.name).not.toEqual([]);
      for (const carried of one.items ?? [])
        expect(chassisOf(carried), `${one.name}: ${carried.name}`).toEqual(expect.arrayContaining(chassisOf(one)));
    }
  });

  test("has an icon in the built system for everything", () => {
    const missing = everything.filter(({ img }) => !existsSync(path.join(built.system, img.slice(ICON_ROOT.length))));
    expect(missing).toEqual([]);
  });
});

test("equipment and spells work under every chassis", () => {
  for (const one of [...PACKS.equipment.documents, ...PACKS.spells.documents])
    expect(chassisOf(one), one.name).toEqual(CHASSIS_IDS);
});

test("a monster with hit dice works under both chassis that use them", () => {
  const classic = PACKS.monsters.documents.filter((one) => blockOf(one, "d20") && !one.system.role);
  expect(classic.length).toBeGreaterThanOrEqual(40);
  for (const one of classic) expect(chassisOf(one), one.name).toEqual(["d20", "classDie"]);
});

test("whoever has a weapon that shoots has something to shoot", () => {
  const kits = [...PACKS.monsters.documents, ...PACKS.parties.documents].map(({ items = [] }) => items);
  for (const kit of [...kits, PACKS.equipment.documents]) {
    for (const { system } of kit.filter(({ system }) => system.use === "missile"))
      expect(kit.map(({ name }) => name)).toContain(system.ammunition);
  }
});

test("each Warbands hero has shared out the starting points", () => {
  const blocks = PACKS.parties.documents.flatMap((one) => blockOf(one, "percentile") ?? []);
  const totals = blocks.map(({ attributes }) => Object.values(attributes as object).reduce((a, b) => a + b));
  expect(totals).toEqual(Array(4).fill(STARTING_POINTS));
});

test.each(Object.keys(PRESETS) as PresetId[])("everyone in the %s starter fight has stats for it", (preset) => {
  for (const { pack, slug } of starterFight(preset))
    expect(find(pack, slug)?.system, slug).toHaveProperty(PRESETS[preset].chassis);
});

test("an id never changes, since worlds link to it", () => {
  expect(itemUuid("equipment", "sword")).toBe("Compendium.affray.equipment.Item.9eb09bc4eccb7b04");
});

test("the zip credits the icons", () => {
  const credits = unzipSync(readFileSync(built.zip))["CREDITS.md"] ?? new Uint8Array();
  expect(strFromU8(credits)).toMatch(/game-icons\.net.*Creative Commons Attribution 3\.0/);
});
