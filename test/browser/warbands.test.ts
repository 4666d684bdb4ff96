import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { warbandsWorld } from "../../sandbox/world/warbands";
import {
  attackFromSheet,
  closeSheet,
  eventually,
  joinAsGm,
  lastCard,
  pressOnCard,
  read,
  sheetOn,
  showTab,
  snap,
  stateOf,
  tokenOf,
  warnings,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const button = (page: Page, name: string | RegExp) => sheetOn(page).getByRole("button", { name, exact: true });
const field = (page: Page, name: string) => sheetOn(page).getByLabel(name, { exact: true });
const dialog = (page: Page) => page.locator("dialog[open]");
const wordsOf = (within: Locator) => async () => (await within.textContent())?.replace(/\s+/g, " ");
const rolls = (page: Page, ...faces: number[]) =>
  loadDice(
    page,
    faces.map((face) => [100, face]),
  );

async function enter(page: Page, label: string, text: string): Promise<void> {
  const input = await field(page, label).elementHandle();
  await field(page, label).fill(text);
  await field(page, label).press("Enter");
  await input.waitForElementState("hidden");
}

eachPose("the percentile chassis", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  async function seat(): Promise<Page> {
    table = await openTable({ generation, world: warbandsWorld() });
    return joinAsGm(table);
  }

  test("a player checks, attacks and overcasts from the sheet, and the GM undoes it", async () => {
    const gm = await seat();
    const alice = await table.join("Alice");
    await tokenOf(gm, "Bandit Captain").dblclick();
    await field(gm, "When hit").selectOption("Take the hit");
    await enter(gm, "Damage reduction", "0");
    await snap(gm, "npc");
    await closeSheet(gm);

    await showTab(alice, "Chat");
    await rolls(alice, 15);
    await attackFromSheet(alice, "Torren", "Sword", "Bandit Captain");
    await eventually(() => stateOf(gm, "Bandit Captain")).toBe("168");
    const hit = wordsOf(lastCard(alice, "Torren hits").locator(".affray-card"));
    await eventually(hit).toMatch(/Target 45 Margin 30 .*70 STR \+30 Melee Weapons − Difficulty/);
    expect(await read(gm, "JSON.stringify(game.messages.contents.at(-1).system).length")).toBeLessThan(2000);
    expect(await hit()).not.toContain("55");
    expect(await wordsOf(lastCard(gm, "Torren hits"))()).toContain("against Difficulty 55");

    await rolls(alice, 5);
    await button(alice, "Attack with Sword").click({ modifiers: ["Shift"] });
    await eventually(wordsOf(dialog(alice).locator(".preview"))).toMatch(/Needs 100 − Difficulty.*22 \+ margin/);
    await snap(alice, "attack-dialog");
    await dialog(alice).getByRole("button", { name: "Roll" }).click();
    await eventually(() => stateOf(gm, "Bandit Captain")).toBe("44");
    await pressOnCard(gm, "Critical: double damage", "Undo");
    await eventually(() => stateOf(gm, "Bandit Captain")).toBe("168");

    await enter(alice, "Training in Stealth", "25");
    await rolls(alice, 97, 30);
    await button(alice, "Stealth check: 75").click();
    await lastCard(alice, "Torren wastes the action").waitFor();
    await button(alice, "Endurance check: 90").click({ modifiers: ["Shift"] });
    await dialog(alice).getByLabel("Difficulty").fill("30");
    await dialog(alice).getByRole("button", { name: "Roll" }).click();
    await eventually(wordsOf(lastCard(alice, "succeeds: Endurance"))).toContain("Target 60 Margin 30");
    await snap(alice, "torren");
    await closeSheet(alice);

    await tokenOf(alice, "Eryn").dblclick();
    await rolls(alice, 20, 20);
    await button(alice, "Cast Fire Bolt").click();
    await eventually(() => field(alice, "Mana").inputValue()).toBe("160");
    await enter(alice, "Mana", "900");
    expect(await warnings(alice)).toEqual([expect.stringContaining("from 0 to 170")]);
    await enter(alice, "Mana", "2");
    await sheetOn(alice).getByText("Overcasts: up to 2 fatigue").waitFor();
    await button(alice, "Cast Fire Bolt").click();
    await button(alice, "Spellcasting check: 70").waitFor();
    await eventually(() => stateOf(gm, "Bandit Captain")).toBe("128");
    await snap(alice, "eryn");
    await pressOnCard(gm, "Eryn overcasts", "Undo");
    await button(alice, "Spellcasting check: 90").waitFor();
    expect(await field(alice, "Mana").inputValue()).toBe("2");

    await button(alice, "Fatigue 5").click();
    await eventually(() => stateOf(gm, "Eryn")).toBe("140 unconscious");
    await button(alice, "Spellcasting check: 40").waitFor();
    await button(alice, "Fatigue 5").click();
    await eventually(() => stateOf(gm, "Eryn")).toBe("140");
  });

  test("overrides and the talent give the printed example, on sheets that axe passes", async () => {
    const gm = await seat();
    async function expectAccessible(name: string): Promise<void> {
      for (const theme of ["dark", "light"]) {
        await showTab(gm, "Settings");
        await gm.locator(`[data-theme=${theme}]`).click();
        await snap(gm, `${name}-${theme}`);
        const { violations } = await new AxeBuilder({ page: gm }).include(".affray-sheet").analyze();
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`))).toEqual([]);
        expect(await sheetOn(gm).innerHTML()).not.toMatch(/>[^<]*AFFRAY\./);
      }
    }

    await tokenOf(gm, "Bandit 2").dblclick();
    expect(await field(gm, "Morale").count()).toBe(0);
    await expectAccessible("bandit");
    await field(gm, "Role").selectOption("Retainer");
    await field(gm, "Loyalty").waitFor();
    await field(gm, "Role").selectOption("Monster");
    await field(gm, "Loyalty").waitFor({ state: "detached" });
    await closeSheet(gm);

    await tokenOf(gm, "Bandit 2").hover();
    await gm.keyboard.press("t");
    await tokenOf(gm, "Lira").dblclick();
    await sheetOn(gm).getByText("340 of 340 starting points").waitFor();
    await button(gm, "Figures").click();
    await enter(gm, "Flat damage bonus", "16");
    await enter(gm, "Move in feet", "40");
    expect(await wordsOf(sheetOn(gm).locator(".speed"))()).toBe("Move 40′");
    await expectAccessible("lira");

    await rolls(gm, 20);
    await button(gm, "Attack with Rapier").click({ modifiers: ["Shift"] });
    await dialog(gm).getByLabel("Target is unaware").check();
    await eventually(wordsOf(dialog(gm).locator(".preview"))).toMatch(/Needs 50 .*Knife in the Dark doubles/);
    await dialog(gm).getByRole("button", { name: "Roll" }).click();
    await eventually(wordsOf(lastCard(gm, "Lira hits"))).toContain("124 Damage");

    await sheetOn(gm).locator(".arms").getByRole("button", { name: "Knife in the Dark" }).click();
    await field(gm, "Talent").selectOption("—");
    await eventually(() => gm.locator(".arms").getByText("Talents").count()).toBe(0);

    await read(gm, `game.items.getName("Fire Bolt").sheet.render({ force: true }).then(Boolean)`);
    await enter(gm, "Difficulty", "35");
    expect(await read(gm, `game.items.getName("Fire Bolt").system.power.difficulty`)).toBe(35);
    await showTab(gm, "Chat");
    await snap(gm, "items");
  });
});
