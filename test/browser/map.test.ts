import type { Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { idFor } from "../../sandbox/world/index";
import {
  act,
  beginWith,
  cards,
  closeSheet,
  eventually,
  FIGHT,
  joinAsGm,
  lastCard,
  read,
  ref,
  sheetOn,
  showTab,
  snap,
  tokenOf,
  warnings,
  writesOf,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const dialog = (page: Page) => page.locator(".affray-dialog").last();
const button = (page: Page, name: string) => sheetOn(page).getByRole("button", { name, exact: true });

function change(page: Page, name: string, changes: object, method = "api"): Promise<unknown> {
  const options = JSON.stringify({ movement: { [idFor(name)]: { method } } });
  return read(page, `fromUuidSync("${ref(name)}").update(${JSON.stringify(changes)}, ${options}).then(Boolean)`);
}

function drag(page: Page, name: string, column: number, row: number): Promise<unknown> {
  return change(page, name, { x: column * 100, y: row * 100 }, "dragging");
}

async function target(page: Page, name: string): Promise<void> {
  await tokenOf(page, name).hover();
  await page.keyboard.press("t");
}

/** The measurement, and then each circumstance that is switched on. */
async function shown(page: Page): Promise<string[]> {
  const lines = await dialog(page).locator(".measured, .switches label:has(:checked):visible").allInnerTexts();
  return lines.map((line) => line.trim());
}

async function aimAt(page: Page, name: string): Promise<string[]> {
  await dialog(page).getByLabel("Target").selectOption(name);
  return shown(page);
}

async function dismiss(page: Page): Promise<void> {
  await dialog(page).locator("[data-action=close]").click();
  await dialog(page).waitFor({ state: "detached" });
}

eachPose("the map does the bookkeeping", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test("range, height and terrain, on squares, hexagons and no grid", async () => {
    table = await openTable({ generation });
    const [gm, bob] = await Promise.all([joinAsGm(table), table.join("Bob")]);
    await beginWith(gm, { friendly: 4, hostile: 1 });
    await change(gm, "Goblin 5", { x: 1900 });
    await change(gm, "Tamsin", { elevation: 10 });
    await target(bob, "Goblin Chief");
    await tokenOf(bob, "Tamsin").dblclick();
    const shoot = button(bob, "Attack with Short bow");
    await shoot.click({ modifiers: ["Shift"] });
    await eventually(() => shown(bob)).toEqual(["20 ft away", "Short range", "High ground"]);
    await snap(bob, `map-dialog-${generation}`);
    expect(await aimAt(bob, "Goblin 5")).toEqual(["60 ft away", "High ground"]);
    await dialog(bob).getByLabel("High ground").uncheck();
    await dialog(bob).getByLabel("Short range").check();
    await dialog(bob).getByLabel("Long range").check();
    expect(await shown(bob)).toEqual(["60 ft away", "Long range"]);
    await loadDice(bob, [[20, 2]]);
    await dialog(bob).getByRole("button", { name: "Roll" }).click();
    expect(await lastCard(bob, "misses Goblin 5").textContent()).toContain("−1 long range");

    // The pool's surface is at 0, so she is in it only once she has come down.
    await drag(bob, "Tamsin", 13, 10);
    await shoot.click({ modifiers: ["Shift"] });
    await eventually(() => shown(bob)).toEqual(["20 ft away", "Short range", "High ground"]);
    await loadDice(bob, [
      [20, 2],
      [20, 3],
    ]);
    await dialog(bob).getByRole("button", { name: "Roll" }).click();
    await lastCard(bob, "High ground: Tamsin keeps the better of two dice").waitFor();
    await change(bob, "Tamsin", { elevation: 0 });
    await loadDice(bob, [
      [20, 18],
      [6, 4],
    ]);
    await shoot.click();
    expect(await lastCard(bob, "hits Goblin Chief").textContent()).toMatch(
      /\+1 short range.*−2 in water.*−2 in water/s,
    );

    await change(bob, "Tamsin", { elevation: 5 });
    await gm.locator("#sidebar-tabs").getByRole("button", { name: "Scenes" }).click();
    await gm.getByRole("button", { name: "Configure Water" }).click();
    await gm.getByLabel("Circumstance").selectOption("Under water");
    await snap(gm, `map-region-${generation}`);
    await gm.getByRole("button", { name: "Update Behaviour" }).click();
    await gm.getByLabel("Circumstance").waitFor({ state: "detached" });
    const offers = () => cards(gm).filter({ hasText: "may be without air" }).count();
    await change(bob, "Tamsin", { elevation: -5 });
    await eventually(offers).toBe(1);
    const writes = await writesOf(table, () => shoot.click());
    expect([writes, (await warnings(bob)).at(-1)]).toEqual([[], expect.stringContaining("agrimoor/water")]);
    await drag(gm, "Goblin 4", 14, 11);
    await eventually(offers).toBe(2);

    await change(gm, "Tamsin", { x: 700, y: 600, elevation: 0 });
    await change(gm, "Goblin Chief", { width: 2, height: 2 });
    await gm.getByRole("button", { name: "Configure The Barrow" }).click();
    await gm.getByLabel("Terrain").selectOption("Unstable footing");
    await snap(gm, `map-scene-${generation}`);
    await gm.getByRole("button", { name: "Save Changes" }).click();
    await eventually(() => read(bob, "game.scenes.active.flags.affray?.terrain")).toBe("unstable");
    for (const [grid, expected] of [
      [{ type: 1, distance: 1.5, units: "m" }, ["6 m away", "Short range"]],
      [{ type: 2, distance: 10, units: "yd" }, ["40 yd away", "Long range"]],
      [{ type: 0, distance: 15, units: "m" }, ["60.4 m away", "Out of range"]],
    ] as const) {
      await read(gm, `game.scenes.active.update({ grid: ${JSON.stringify(grid)} }).then(Boolean)`);
      await eventually(() => read(bob, "game.scenes.active.grid.distance")).toBe(grid.distance);
      await shoot.click({ modifiers: ["Shift"] });
      await eventually(() => shown(bob)).toEqual([...expected, "Unstable footing"]);
      await dismiss(bob);
    }
    await shoot.click();
    await eventually(async () => (await warnings(bob)).at(-1)).toContain("d20/range");
  });

  test("a shield covers the way that its bearer last turned, moved or struck", async () => {
    table = await openTable({ generation });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await beginWith(gm, { friendly: 4, hostile: 1 });
    await target(gm, "Aldric");
    await target(alice, "Goblin 1");
    await tokenOf(gm, "Goblin 1").dblclick();
    await showTab(gm, "Chat");
    const stab = async () => {
      const before = await cards(gm).count();
      await loadDice(gm, [[20, 2]]);
      await button(gm, "Attack with Spear").click();
      await eventually(() => cards(gm).count()).toBe(before + 1);
      return /against AC \d+(, as the shield)?/.exec((await lastCard(gm).textContent()) ?? "")?.[0];
    };
    expect(await stab()).toBe("against AC 15");

    expect(await writesOf(table, () => drag(alice, "Mirel", 6, 6))).toEqual(["update Token"]);
    expect(await writesOf(table, () => drag(alice, "Aldric", 7, 6))).toEqual(["update Token", "update Combat"]);
    expect(await stab()).toBe("against AC 14, as the shield");

    await tokenOf(alice, "Aldric").dblclick();
    await button(alice, "Actions").click();
    const facing = () => sheetOn(alice).locator(".shield-panel p").innerText();
    expect(await facing()).toBe("Facing west");
    await change(alice, "Aldric", { rotation: 180 });
    await eventually(facing).toBe("Facing north");
    expect(await stab()).toBe("against AC 14, as the shield");
    await sheetOn(alice).getByLabel("Shield hand").selectOption("Right");
    await eventually(() => read(gm, `game.actors.getName("Aldric").system.shieldHand`)).toBe("right");
    expect(await stab()).toBe("against AC 15");
    await button(alice, "Face south").click();
    await eventually(facing).toBe("Facing south");
    await loadDice(alice, [[20, 2]]);
    await button(alice, "Attack with Sword").click();
    await eventually(facing).toBe("Facing east");
    await snap(alice, `map-shield-${generation}`);
    await closeSheet(alice);

    // A dagger is thrown at whatever it cannot reach by hand.
    await tokenOf(alice, "Mirel").dblclick();
    await button(alice, "Attack with Dagger").click({ modifiers: ["Shift"] });
    await eventually(() => shown(alice)).toEqual(["15 ft away", "Thrown"]);
    expect(await aimAt(alice, "Aldric")).toEqual(["5 ft away, in melee", "Past the shield"]);
    await dialog(alice).getByLabel("Thrown").check();
    expect(await shown(alice)).toEqual(["5 ft away, in melee", "Thrown", "Short range", "Past the shield"]);
  });

  test("a charge is this round's movement, in a straight line", async () => {
    table = await openTable({ generation });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await read(gm, `game.settings.set("affray", "preset", "labyrinth").then(Boolean)`);
    await change(gm, "Aldric", { x: 500, y: 500 });
    await act(gm, { kind: "begin", combat: FIGHT, surprise: false });
    await target(alice, "Goblin 1");
    await eventually(() => read(alice, "game.combat.started")).toBe(true);
    await drag(alice, "Aldric", 8, 6);
    await tokenOf(alice, "Aldric").dblclick();
    const sizeUp = async () => {
      await button(alice, "Attack with Sword").click({ modifiers: ["Shift"] });
      const moved = await dialog(alice).getByLabel("Feet moved this turn").inputValue();
      const [, ...circumstances] = await shown(alice);
      await snap(alice, `map-charge-${generation}-${moved}`);
      await dismiss(alice);
      return [moved, ...circumstances];
    };
    expect(await sizeUp()).toEqual(["15", "Charge"]);
    await act(gm, { kind: "advance", combat: FIGHT });
    await drag(alice, "Aldric", 8, 5);
    expect(await sizeUp()).toEqual(["20"]);
    const writes = await writesOf(table, () => act(gm, { kind: "advance", combat: FIGHT, by: "round" }));
    expect(writes.filter((write) => write === "update Token")).toHaveLength(1);
    expect(await sizeUp()).toEqual(["0"]);
  });
});
