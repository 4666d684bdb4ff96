import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { startSandbox } from "../../sandbox/server/index";
import { idFor } from "../../sandbox/world/index";
import { STARTERS } from "../../sandbox/world/starters";
import { built } from "../../scripts/paths";
import { PRESETS } from "../../src/rules/ruleset/presets";
import { sharedBrowser } from "./support/browser";
import {
  act,
  attackFromSheet,
  beginWith,
  closeSheet,
  eventually,
  FIGHT,
  hit,
  joinAsGm,
  lastCard,
  phaseOn,
  pressInTracker,
  pressOnCard,
  read,
  ref,
  sheetOn,
  showTab,
  snap,
  stateOf,
  strike,
  tokenOf,
  warnings,
  writesOf,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

type Preset = keyof typeof PRESETS;
const NAMES = Object.keys(PRESETS) as Preset[];

const switchTo = (gm: Page, preset: Preset) => read(gm, `game.settings.set("affray", "preset", "${preset}")`);
const preview = (page: Page) => page.locator(".affray-dialog", { has: page.locator(".conversion") });
const open = (page: Page, actor: string) => read(page, `${actor}.sheet.render({ force: true }).then(Boolean)`);
const partsOn = (page: Page) =>
  sheetOn(page)
    .locator("[data-application-part]")
    .evaluateAll((parts) => parts.map((part) => part.getAttribute("data-application-part")));
const barOf = (page: Page, name: string) => () =>
  tokenOf(page, name)
    .locator(".bar")
    .evaluateAll((bars) => bars.map((bar) => bar.getAttribute("style")).join());

async function answer(page: Page, button = "Add these stats"): Promise<void> {
  await preview(page).getByRole("button", { name: button }).click();
  await preview(page).waitFor({ state: "detached" });
}

async function dismiss(page: Page): Promise<void> {
  await preview(page).locator("[data-action=close]").click();
  await preview(page).waitFor({ state: "detached" });
}

async function dropOnSheet(page: Page, item: string): Promise<void> {
  await page.locator("#sidebar-tabs").getByRole("button", { name: "Items" }).click();
  await page.locator("#items").getByText(item).dragTo(sheetOn(page).locator("nav.tabs"));
}

/** The stored actors, items and tokens as text, with one chassis's blocks left out if it is named. */
function stored(table: Table, except?: string): string {
  const { actors, items, scenes } = table.snapshot();
  return JSON.stringify({ actors, items, scenes }, (key, value) => {
    const bare = key === "system" && Object.keys(value).every((field) => field === except);
    return key === except || key === "_stats" || bare ? undefined : value;
  });
}

eachPose("switching rule sets", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test.each(NAMES)("from %s to every other preset, an edit there, and back, loses nothing", async (first) => {
    table = await openTable({ generation, world: STARTERS[first].world(), latency: [0, 1] });
    const gm = await joinAsGm(table);
    const home = PRESETS[first].chassis;
    const tokens = "game.scenes.active.tokens";
    const [hero, foe] = [
      `${tokens}.find((one) => one.actorLink).actor`,
      `${tokens}.find((one) => !one.actorLink).actor`,
    ];
    const everyone = `${tokens}.map(({ actor }) => JSON.stringify([actor.system._source.${home}, actor.system.hp]))`;
    const ready = `${tokens}.contents.every(({ actor }) => actor.system.profile && !Object.keys(actor.system.profile.unconverted).length)`;
    const converted = new Set<string>([home]);
    expect(await read(gm, ready)).toBe(true);
    await open(gm, hero);
    const parts = await partsOn(gm);

    async function switchAlone(preset: Preset) {
      const [before, count] = [stored(table), table.writes.length];
      await switchTo(gm, preset);
      await gm.waitForTimeout(200);
      expect(table.writes.slice(count).map(({ documentName }) => documentName)).toEqual(["Setting"]);
      expect(stored(table)).toBe(before);
    }

    for (const [index, second] of NAMES.filter((name) => name !== first).entries()) {
      const { chassis } = PRESETS[second];
      const [before, figures] = [stored(table, chassis), await read(gm, everyone)];
      await switchAlone(second);
      if (!converted.has(chassis)) await writesOf(table, () => answer(gm));
      await eventually(() => read(gm, `game.items.some((item) => item.lacksStats("${chassis}"))`)).toBe(false);
      converted.add(chassis);
      await eventually(() => read(gm, ready)).toBe(true);

      const max = 300 + index;
      const input = sheetOn(gm).locator(`input[name="system.${chassis}.hp.max"]:visible`).first();
      await input.fill(String(max));
      await input.press("Enter");
      await eventually(() => read(gm, `${hero}.system.hp.max`)).toBe(max);
      await read(gm, `${foe}.update({ "system.${chassis}.hp": { value: 7, max: ${max} } }).then(Boolean)`);

      await switchAlone(first);
      await eventually(() => partsOn(gm)).toEqual(parts);
      expect(await read(gm, `[${hero}, ${foe}].map(({ system }) => system.${chassis}.hp.max)`)).toEqual([max, max]);
      expect(stored(table, chassis)).toBe(before);
      if (chassis !== home) expect(await read(gm, everyone)).toEqual(figures);
    }
  });

  test("whatever has no stats says so, rolls nothing, and is converted after a preview", async () => {
    table = await openTable({ generation });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await act(gm, { kind: "harm", who: [ref("Aldric"), ref("Goblin 3")], effect: "damage", amount: 3 });
    await tokenOf(alice, "Aldric").dblclick();
    await eventually(barOf(alice, "Aldric")).toContain("75%");
    await switchTo(gm, "warbands");
    await preview(gm).waitFor();
    await snap(gm, "convert-world");
    await dismiss(gm);
    await eventually(() => sheetOn(alice).innerText()).toContain("Aldric has no stats for this rule set");
    await eventually(barOf(alice, "Aldric")).toBe("");
    await snap(alice, "no-stats");
    await pressInTracker(gm, "Begin");
    await eventually(() => preview(gm).innerText()).toContain("missing from Aldric, Mirel");
    await dismiss(gm);

    const count = table.writes.length;
    expect(await act(alice, strike("Aldric", "Sword", "Goblin 1"))).toBe(false);
    expect(await act(alice, { kind: "use", who: ref("Mirel"), item: idFor("Magic Missile") })).toBe(false);
    await read(gm, `fromUuidSync("${ref("Goblin 1")}").actor.modifyTokenAttribute("hp", 3)`);
    expect(await warnings(gm)).toContain("Goblin 1 has no stats for this rule set.");
    expect(table.writes.length).toBe(count);

    await sheetOn(alice).getByRole("button", { name: "Preview a conversion" }).click();
    await eventually(() => preview(alice).innerText()).toMatch(/120 hp · 90 left.*STR\s80.*Sword.*damage 15.*DR 10/s);
    await snap(alice, "convert-one");
    const { violations } = await new AxeBuilder({ page: alice })
      .include(".conversion")
      .include(".unconverted")
      .analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
    await answer(alice);
    await eventually(() => stateOf(gm, "Aldric")).toBe("90");
    await eventually(barOf(alice, "Aldric")).toContain("75%");
    await snap(alice, "converted");
    expect(await act(alice, strike("Aldric", "Sword", "Goblin 1"))).toBe(false);
    expect(await warnings(alice)).toContain("Goblin 1 has no stats for this rule set.");

    await dropOnSheet(alice, "Plate mail");
    await eventually(() => preview(alice).innerText()).toContain("DR 15");
    await answer(alice);
    await eventually(() =>
      read(gm, `game.actors.getName("Aldric").items.getName("Plate mail")?.system.percentile.dr`),
    ).toBe(15);
    expect(await read(gm, `game.items.getName("Plate mail").system.percentile`)).toBeNull();

    await open(gm, `game.items.getName("Mace")`);
    await snap(gm, "item-no-stats");
    await sheetOn(gm).getByRole("button", { name: "Preview a conversion" }).click();
    await preview(gm).getByLabel("Start from").selectOption("blank");
    await answer(gm);
    await eventually(() => read(gm, `game.items.getName("Mace").system.percentile?.damage`)).toBe("10");
    await closeSheet(gm);

    await tokenOf(gm, "Goblin 3").dblclick();
    await sheetOn(gm).getByRole("button", { name: "Preview a conversion" }).click();
    await answer(gm);
    const hpOf = (name: string) => read(gm, `fromUuidSync("${ref(name)}").actor.system.hp`);
    await eventually(() => hpOf("Goblin 5")).toEqual({ value: 20, max: 20 });
    expect(await hpOf("Goblin 3")).toEqual({ value: 20, max: 50 });
    expect(await read(gm, `game.actors.getName("Goblin").system.hp.max`)).toBe(30);
    await closeSheet(gm);

    await pressInTracker(gm, "Begin");
    await eventually(() => preview(gm).innerText()).toContain("Mirel, Brenna, Tamsin, and Goblin Chief");
    await snap(gm, "convert-fight");
    await answer(gm, "Begin");
    await eventually(() => phaseOn(gm)).toContain("Round 1");
    expect(await stateOf(gm, "Goblin Chief")).toBe("110");
  });

  test("a retainer with one chassis's stats is promoted, and converted afterwards", async () => {
    const world = STARTERS.warbands.world();
    const rules = { ...PRESETS.warbands, extras: ["labyrinth/stable"] };
    world.settings = { "affray.preset": "custom", "affray.customRuleset": rules };
    table = await openTable({ generation, world });
    const gm = await joinAsGm(table);
    const captain = `fromUuidSync("${ref("Bandit Captain")}").actor`;
    const service = { role: "retainer", employer: `Actor.${idFor("Torren")}`, percentile: { hp: { value: 110 } } };
    await read(
      gm,
      `game.actors.getName("Bandit Captain").update({ system: ${JSON.stringify(service)} }).then(Boolean)`,
    );
    await read(gm, `${captain}.token.update({ actorLink: true }).then(Boolean)`);
    expect(await act(gm, { kind: "promote", who: ref("Bandit Captain") })).toBe(true);
    await eventually(() => read(gm, `${captain}.type`)).toBe("character");
    expect(await read(gm, `[${captain}.system.d20, ${captain}.system.hp]`)).toEqual([null, { value: 110, max: 220 }]);
    await switchTo(gm, "agrimoor");
    await answer(gm);
    await eventually(() => read(gm, `${captain}.system.hp`)).toEqual({ value: 11, max: 22 });
  });

  test("a running fight keeps its rules, and its wounds are converted when it ends", async () => {
    table = await openTable({ generation });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await beginWith(gm, { friendly: 4, hostile: 1 });
    await switchTo(gm, "labyrinth");
    await hit(alice, "Aldric", "Sword", "Goblin Chief", [8, 1]);
    await eventually(() => lastCard(gm).textContent()).toContain("AC 14");
    await switchTo(gm, "warbands");
    await eventually(() => preview(gm).innerText()).toContain("are offered when it ends");
    await dismiss(gm);

    await pressOnCard(gm, "Aldric hits Goblin Chief", "Undo");
    await eventually(() => stateOf(gm, "Goblin Chief")).toBe("11");
    await loadDice(alice, [
      [20, 17],
      [8, 2],
      [20, 19],
    ]);
    await attackFromSheet(alice, "Aldric", "Sword", "Goblin Chief");
    await eventually(() => stateOf(gm, "Goblin Chief")).toBe("7");
    await sheetOn(alice).locator("[data-action=save][data-save=breath]").click();
    await showTab(alice, "Chat");
    await eventually(() => lastCard(alice).innerText()).toMatch(/breath/i);
    expect(await sheetOn(alice).locator(".armour-class .figure").innerText()).toBe("15");

    await pressInTracker(gm, "End the fight");
    await gm.getByRole("dialog").getByRole("button", { name: "Yes" }).click();
    await eventually(() => sheetOn(alice).innerText()).toContain("Aldric has no stats for this rule set");
    await answer(gm);
    await eventually(() => stateOf(gm, "Goblin Chief")).toBe("70");
    expect(await read(gm, `game.combats.has("${FIGHT}")`)).toBe(false);

    await switchTo(gm, "asu");
    await answer(gm);
    await eventually(() => read(alice, `game.items.contents.every((item) => !item.lacksStats("classDie"))`)).toBe(true);
    const rogue = { type: "class", name: "Rogue", system: { classDie: { die: 8 } }, ownership: { default: 2 } };
    await read(gm, `Item.implementation.create(${JSON.stringify(rogue)}).then(Boolean)`);
    await dropOnSheet(alice, "Rogue");
    await alice.getByRole("dialog").getByRole("button", { name: "Yes" }).click();
    const dice = `game.actors.getName("Aldric").itemTypes.class.map(({ system }) => [system.d20.hitDie, system.classDie.die])`;
    await eventually(() => read(gm, dice)).toEqual([[10, 8]]);
  });
});

eachPose("the starter fights", (generation) => {
  test("the join page resets the world to a preset's fight, and open tabs follow", async () => {
    const folders = { systemDir: built.system, clientDir: built.sandboxClient };
    const sandbox = await startSandbox({
      port: 0,
      generation,
      latency: [0, 1],
      world: STARTERS.agrimoor.world(),
      starters: STARTERS,
      ...folders,
    });
    const context = await (await sharedBrowser()).newContext();
    onTestFinished(() => context.close().then(() => sandbox.close()));
    const [gm, door] = [await context.newPage(), await context.newPage()];
    await gm.goto(`${sandbox.url}/game?user=Gamemaster`);
    await gm.waitForFunction("globalThis.game?.ready");
    await door.goto(sandbox.url);
    await door.getByLabel("Starter fight").selectOption("Labyrinth");
    await door.getByRole("button", { name: "Reset the world" }).click();
    await door.getByText("The Labyrinth fight is ready.").waitFor();
    await snap(door, "join");
    await gm.waitForFunction(`globalThis.game?.ready && game.settings.get("affray", "preset") === "labyrinth"`);
    expect(await read(gm, `game.actors.getName("Aldric").items.getName("Crossbow").system.crossbow`)).toBe(true);
  });
});
