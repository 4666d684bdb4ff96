import type { Page } from "playwright-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { idFor } from "../../sandbox/world/index";
import {
  act,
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
  tokenOf,
  warnings,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const d6 = (...faces: number[]) => faces.map((face) => [6, face] as const);
const fights = (page: Page) => read<string[]>(page, "game.combats.map(({ id }) => id)");
const buttons = (page: Page, text: string) =>
  lastCard(page, text).getByRole("button").filter({ hasText: /\w/ }).allTextContents();
const lineUp = (page: Page) =>
  read<string[]>(page, "game.combat?.combatants.map(({ name, system }) => `${name} ${system.side}`).sort()");

const pressRun = (page: Page) => page.getByRole("dialog").getByRole("button", { name: "Run" }).click();

async function openActions(page: Page, who: string) {
  await tokenOf(page, who).dblclick();
  await sheetOn(page).locator("nav [data-tab=deeds]").click();
}

eachPose("wrestling and pursuit", (generation) => {
  let table: Table;
  let gm: Page;
  let bob: Page;
  beforeEach(async () => {
    table = await openTable({ generation });
    [gm, bob] = await Promise.all([joinAsGm(table), table.join("Bob")]);
    await read(gm, `game.settings.set("affray", "preset", "labyrinth").then(() => 0)`);
    await eventually(() => read(bob, `game.settings.get("affray", "preset")`)).toBe("labyrinth");
  });
  afterEach(() => table.close());

  /** One half minute, with every die of a party showing the same face. */
  async function runLeg(quarry: [Page, number], pursuers: [Page, number]) {
    for (const [[page, face], button, told] of [
      [quarry, "Roll to flee", "have yet to roll"],
      [pursuers, "Roll to pursue", "pursuers cover"],
    ] as const) {
      await loadDice(page, d6(face, face, face, face, face, face));
      await pressOnCard(page, button, button);
      await eventually(() => page.locator("#chat").textContent()).toContain(told);
      await eventually(() => page.locator("#chat [aria-busy=true]").count()).toBe(0);
      await read(page, "CONFIG.Dice.randomUniform.queue.length = 0");
    }
  }

  test("labyrinth/pursuit: a flight from a fight ends in one new fight, which undo takes away until play goes on", async () => {
    await beginWith(gm, { friendly: 4, hostile: 1 });
    await hit(gm, "Brenna", "Mace", "Goblin Chief", [6, 1]);
    const wounded = await stateOf(gm, "Goblin Chief");
    await read(
      gm,
      `fromUuidSync("${ref("Brenna")}").actor.toggleStatusEffect("fleeing", { active: true }).then(() => 0)`,
    );
    await read(gm, `fromUuidSync("${ref("Goblin 5")}").update({ hidden: true }).then(() => 0)`);
    await pressInTracker(gm, "Start a pursuit");
    expect(await gm.getByLabel("Brenna: Flees").isChecked()).toBe(true);
    expect(await gm.getByLabel("Aldric: Stays").isChecked()).toBe(true);
    await gm.getByLabel("Goblin 1: Stays").check();
    await gm.getByLabel("Gap in yards").fill("240");
    await pressRun(gm);
    await gm.getByLabel("Gap in yards").fill("20");
    await snap(gm, "pursuit-dialog");
    await pressRun(gm);

    await showTab(bob, "Chat");
    await eventually(() => buttons(bob, "The chase is on")).toEqual(["Roll to flee", "Stop running"]);
    expect(await lastCard(bob).textContent()).toContain("Goblin 4 gives chase");
    expect(await lastCard(bob).textContent()).not.toContain("Goblin 5");
    const start = await read<number>(gm, "game.time.worldTime");
    await runLeg([bob, 4], [gm, 1]);
    await eventually(() => lastCard(bob).textContent()).toContain("widens");
    await eventually(() => read(bob, "game.time.worldTime")).toBe(start + 30);
    await snap(bob, "pursuit-player");
    await runLeg([bob, 1], [gm, 6]);
    await eventually(() => lineUp(bob)).toEqual([
      "Brenna friendly",
      ...[2, 3, 4, 5, "Chief"].map((which) => `Goblin ${which} hostile`),
    ]);
    await eventually(() => phaseOn(gm)).toContain("Round 1");
    expect(await stateOf(gm, "Brenna")).not.toContain("fleeing");
    expect(await stateOf(gm, "Goblin Chief")).toBe(wounded);
    expect(await read(gm, `game.combats.get("${FIGHT}").combatants.size`)).toBe(4);
    await snap(gm, "pursuit-contact");

    await pressOnCard(gm, "Contact!", "Undo");
    await eventually(() => fights(bob)).toEqual([FIGHT]);
    await eventually(async () => (await lineUp(bob))?.length).toBe(10);
    expect(await stateOf(gm, "Brenna")).toContain("fleeing");
    await loadDice(gm, d6(6, 6, 6, 6));
    await pressOnCard(gm, "Roll to pursue", "Roll to pursue");
    await eventually(async () => (await lineUp(bob))?.length).toBe(6);
    await eventually(() => read(gm, "game.combat.round")).toBe(1);
    await read(gm, "game.combat.nextRound().then(() => 0)");
    await pressOnCard(gm, "Contact!", "Undo");
    await eventually(async () => (await warnings(gm)).join()).toContain("Play has gone on");

    await read(gm, "game.combat.delete().then(() => 0)");
    await gm.reload();
    await gm.waitForFunction("globalThis.game?.ready === true");
    expect(await act(gm, { kind: "harm", who: [ref("Goblin 1")], effect: "damage", amount: 1 })).toBe(true);
    expect(await fights(gm)).toEqual([FIGHT]);
  });

  test("labyrinth/pursuit: with no tokens and a second GM tab, contact starts one fight, or replaces one", async () => {
    await read(
      gm,
      "game.combat.delete().then(() => canvas.scene.deleteEmbeddedDocuments('Token', canvas.scene.tokens.map(({ id }) => id))).then(() => 0)",
    );
    await joinAsGm(table);
    await read(bob, `game.actors.get("${idFor("Brenna")}").sheet.render({ force: true }).then(() => 0)`);
    await sheetOn(bob).locator("nav [data-tab=deeds]").click();
    await sheetOn(bob).getByRole("button", { name: "Start a pursuit" }).click();
    await pressRun(bob);
    await bob.getByLabel("Tamsin: Pursues").check();
    await pressRun(bob);
    await closeSheet(bob);
    await runLeg([bob, 1], [bob, 6]);
    await eventually(() => lineUp(bob)).toEqual(["Brenna quarry", "Tamsin pursuers"]);
    await eventually(() => phaseOn(gm)).toContain("Round 1");
    const [first, ...others] = await fights(gm);
    expect(others).toEqual([]);

    await pressInTracker(gm, "Start a pursuit");
    await gm.getByLabel("Brenna: Flees").check();
    await pressRun(gm);
    await runLeg([bob, 1], [bob, 6]);
    await eventually(async () => (await fights(bob)).map((id) => id === first)).toEqual([false]);
    await eventually(() => phaseOn(gm)).toContain("Round 1");
    await pressOnCard(gm, "Contact!", "Undo");
    await eventually(() => fights(bob)).toEqual([first]);
    await eventually(() => lineUp(bob)).toEqual(["Brenna quarry", "Tamsin pursuers"]);
  });

  test("labyrinth/wrestling: each wrestler's owner rolls in turn, a pin is undone, and a match is broken off", async () => {
    await tokenOf(bob, "Goblin 1").hover();
    await bob.keyboard.press("t");
    await openActions(bob, "Brenna");
    await snap(bob, "contests-panel");
    await loadDice(bob, d6(5));
    await sheetOn(bob).getByRole("button", { name: "Wrestle" }).click();
    await closeSheet(bob);
    await showTab(bob, "Chat");
    await eventually(() => buttons(bob, "Brenna wrestles Goblin 1")).toEqual(["Break off"]);
    await loadDice(gm, d6(2));
    await pressOnCard(gm, "Brenna wrestles", "Roll initiative");
    await loadDice(bob, [
      [20, 19],
      [6, 6],
    ]);
    await pressOnCard(bob, "Brenna goes first", "Roll to grip");
    await eventually(() => lastCard(gm).textContent()).toMatch(/Brenna grips Goblin 1[^]*AC 9/);
    await eventually(() => lastCard(bob).textContent()).toContain("Brenna grips");
    expect(await lastCard(bob).textContent()).not.toContain("AC");
    await loadDice(gm, d6(1));
    await pressOnCard(gm, "Brenna grips", "Resist the pin");
    await eventually(() => lastCard(bob).textContent()).toContain("Brenna pins Goblin 1");
    await snap(gm, "wrestling-gm");

    await pressOnCard(gm, "Brenna pins", "Undo");
    await pressOnCard(bob, "Brenna grips", "Break off");
    await eventually(() => lastCard(gm).textContent()).toContain("Brenna breaks off");

    await openActions(gm, "Goblin 2");
    await sheetOn(gm).getByRole("button", { name: "Wrestle" }).click();
    await gm.getByLabel("Creature").selectOption({ label: "Tamsin" });
    await gm.locator(".affray-dialog").getByRole("button", { name: "Wrestle" }).click();
    await eventually(() => buttons(bob, "Goblin 2 wrestles Tamsin")).toEqual(["Roll initiative", "Break off"]);
    await pressOnCard(gm, "Goblin 2 wrestles", "Undo");
    await eventually(() => buttons(bob, "Goblin 2 wrestles Tamsin")).toEqual([]);
    expect(await warnings(gm)).toEqual([]);
  });
});
