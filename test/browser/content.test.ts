import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { gamemaster, user, world } from "../../sandbox/world/index";
import {
  attackFromSheet,
  cards,
  closeSheet,
  countGestures,
  eventually,
  joinAsGm,
  lastCard,
  read,
  sheetOn,
  showTab,
  snap,
  tokenOf,
  tracker,
  writesOf,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const SIZES = "[game.actors.size, game.scenes.size, game.combats.size, game.combat?.combatants.size]";

const welcome = (page: Page) => page.locator("#chat .affray-welcome");
const load = (page: Page) => welcome(page).getByRole("button", { name: "Load a starter fight" });

async function openPack(page: Page, name: string) {
  await page.locator("#sidebar-tabs").getByRole("button", { name: "Compendium" }).click();
  const pack = page.locator(`[data-pack="affray.${name}"]`);
  await pack.locator("summary").click();
  return pack;
}

eachPose("a new world", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  async function launch(): Promise<Page> {
    const users = [gamemaster(), gamemaster("Second"), user("Alice", "#2f6fb5")];
    table = await openTable({ generation, world: world({ users }) });
    return joinAsGm(table);
  }

  test("goes from the welcome card to a first attack, and takes more from the packs", async () => {
    const gm = await launch();
    const alice = await table.join("Alice");
    await welcome(gm).waitFor();
    expect(await cards(alice).filter({ visible: true }).count()).toBe(0);
    for (const theme of ["light", "dark"]) {
      await showTab(gm, "Settings");
      await gm.locator(`[data-theme=${theme}]`).press("Enter");
      await showTab(gm, "Chat");
      await snap(gm, `welcome-${theme}`);
      const { violations } = await new AxeBuilder({ page: gm }).include("#chat .affray-welcome").analyze();
      expect(violations.map(({ id }) => id)).toEqual([]);
    }

    const gestures = await countGestures(gm);
    const writes = await writesOf(table, async () => {
      await welcome(gm).getByRole("radio", { name: "Labyrinth" }).check();
      await load(gm).dblclick();
      await tracker(gm).getByText("Borin").waitFor();
    });
    expect(await gestures()).toBe(2);
    expect(writes.slice(1)).toEqual(["create Actor", "create Scene", "create Token", "update Scene", "create Combat"]);
    expect(await read(alice, SIZES)).toEqual([6, 1, 1, 9]);
    expect(await read(alice, "game.combat.started")).toBe(false);
    expect(await read(alice, "game.actors.filter((one) => one.isOwner).map((one) => one.type)")).toEqual(
      Array(4).fill("character"),
    );
    await snap(gm, "starter-fight");

    await loadDice(alice, [
      [20, 20],
      [8, 8],
    ]);
    await attackFromSheet(alice, "Borin", "Sword", "Goblin 1");
    await eventually(() => read(gm, `canvas.scene.tokens.getName("Goblin 1").actor.statuses.has("dead")`)).toBe(true);
    await lastCard(alice, "Borin").waitFor({ state: "attached" });

    const equipment = await openPack(alice, "equipment");
    expect(await alice.locator(`[data-pack="affray.monsters"]`).count()).toBe(0);
    await equipment.getByText("Battle axe").dragTo(sheetOn(alice));
    await sheetOn(alice).getByRole("button", { name: "Attack with Battle axe" }).waitFor();
    await snap(alice, "player-equipment");

    const monsters = await openPack(gm, "monsters");
    await monsters
      .getByText("Ogre", { exact: true })
      .dragTo(gm.locator("#board"), { targetPosition: { x: 500, y: 200 } });
    await tokenOf(gm, "Ogre (1)").dblclick();
    await sheetOn(gm).getByRole("button", { name: "Attack with Great club" }).waitFor();
    await closeSheet(gm);
    await monsters.getByText("Red Dragon").click();
    await sheetOn(gm).getByText("Fiery breath").first().waitFor({ state: "attached" });
    await snap(gm, "monsters");
  });

  test.each([
    ["Agrimoor", "Hadwin", "Sword", "Goblin 1"],
    ["Warbands", "Garrick", "Sword", "Brigand 1"],
    ["South House", "Dame Petra", "Sword", "Goblin 1"],
    ["ASU", "Ragna", "Two-handed sword", "Skeleton 1"],
  ])("has a starter fight that plays under %s", async (preset, hero, weapon, foe) => {
    const gm = await launch();
    await welcome(gm).getByRole("radio", { name: preset }).check();
    await load(gm).click();
    await tracker(gm).getByText(hero).waitFor();
    await attackFromSheet(gm, hero, weapon, foe);
    await lastCard(gm, weapon).filter({ hasText: foe }).waitFor({ state: "attached" });
    await closeSheet(gm);
    await tracker(gm).getByRole("button", { name: "Begin", exact: true }).click();
    await eventually(() => read(gm, "game.combat.started")).toBe(true);
    await snap(gm, `starter-${preset}`);
  });

  test("has one card and one fight, whatever the number of GMs and tabs", async () => {
    const gm = await launch();
    await welcome(gm).waitFor();
    const others = [await table.join("Gamemaster"), await table.join("Second")];
    await welcome(gm).getByRole("button", { name: "Mix your own rules" }).click();
    await gm.locator("#affray-builder [data-action=close]").click();
    await welcome(gm).getByRole("radio", { name: "Warbands" }).press("Space");
    for (const page of others)
      await eventually(() => welcome(page).getByRole("radio", { name: "Warbands" }).isChecked()).toBe(true);
    await writesOf(table, async () => {
      await Promise.all(others.map((page) => load(page).press("Enter")));
      await tokenOf(gm, "Brigand Captain").waitFor();
    });
    expect(await read(gm, SIZES)).toEqual([7, 1, 1, 8]);
    await showTab(gm, "Chat");
    expect(await writesOf(table, () => load(gm).click())).toEqual([]);
    expect(await read(gm, "game.messages.size")).toBe(1);

    const unusable = `Promise.all(["monsters", "parties"].map((name) => game.packs.get("affray." + name).getDocuments()))
      .then((packs) => packs.flat().flatMap(({ name, system }) => ["d20", "percentile", "classDie"]
        .filter((id) => system[id] && !system.readings.under(id).profile?.weapons.length).map((id) => name + " " + id)))`;
    expect(await read(gm, unusable)).toEqual([]);
  });
});
