import type { Locator, Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { asuWorld } from "../../sandbox/world/asu";
import {
  attackFromSheet,
  closeSheet,
  eventually,
  joinAsGm,
  lastCard,
  pressInTracker,
  pressOnCard,
  read,
  sheetOn,
  showTab,
  snap,
  stateOf,
  tokenOf,
  tracker,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const press = (within: Locator, name: string) => within.getByRole("button", { name, exact: true }).click();
const says = (where: Locator, text: string) => eventually(() => where.textContent()).toContain(text);
const rowOf = (page: Page, name: string) => tracker(page).locator(".combatant", { hasText: name });
const dice = (sides: number, ...faces: number[]) => faces.map((face) => [sides, face] as const);

eachPose("the class-die chassis", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  async function sitDown() {
    const world = asuWorld();
    // It has figures for another chassis too, which its sheet must leave out.
    Object.assign(world.actors.find(({ name }) => name === "Stone Guardian")?.system ?? {}, { d20: { hitDice: "9" } });
    table = await openTable({ generation, world });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    return { gm, alice };
  }

  test("asu/initiative-boons: a fight with advantage and both choices at 10", async () => {
    const { gm, alice } = await sitDown();
    const dialog = alice.locator(".affray-dialog");
    await loadDice(gm, [...dice(10, 10), ...dice(6, 6), ...dice(10, 3), ...dice(8, 2)]);
    await pressInTracker(gm, "Begin");
    await showTab(alice, "Combat");
    await says(rowOf(alice, "Aldric"), "Advantage, and double damage or two enemies");
    await says(rowOf(gm, "Mirel"), "Advantage");
    expect(await rowOf(gm, "Brenna").textContent()).not.toContain("Advantage");
    expect(await rowOf(gm, "Stone Guardian").textContent()).not.toContain("Advantage");

    await loadDice(alice, [...dice(20, 3, 18), ...dice(10, 2, 7)]);
    await attackFromSheet(alice, "Aldric", "Greatsword", "Stone Guardian");
    expect(await dialog.getByRole("radio", { name: "Double damage" }).isChecked()).toBe(true);
    await press(dialog, "Roll");
    await eventually(() => stateOf(gm, "Stone Guardian")).toBe("13");
    await says(lastCard(gm), "The damage is doubled to 14");
    await pressOnCard(gm, "doubled", "Undo");
    await eventually(() => stateOf(gm, "Stone Guardian")).toBe("27");

    await press(sheetOn(alice), "Attack with Greatsword");
    await dialog.getByRole("radio", { name: "Two enemies" }).check();
    await press(dialog, "Roll");
    await dialog.getByLabel("Second enemy").selectOption({ label: "Skeleton 1" });
    await snap(alice, "boon-dialog");
    await loadDice(alice, [...dice(20, 17, 1, 2, 12), ...dice(10, 4, 1, 9, 3)]);
    await press(dialog, "Roll");
    await eventually(() => stateOf(gm, "Skeleton 1")).toBe("0 dead");
    await eventually(() => stateOf(gm, "Stone Guardian")).toBe("23");
    await pressOnCard(gm, "Skeleton 1", "Undo");
    await eventually(() => stateOf(gm, "Skeleton 1")).toBe("5");
    await closeSheet(alice);

    await tokenOf(alice, "Skeleton 2").hover();
    await alice.keyboard.press("Shift+T");
    await tokenOf(alice, "Aldric").dblclick();
    await showTab(alice, "Chat");
    await loadDice(alice, [...dice(20, 2, 3, 15, 2), ...dice(10, 1, 1)]);
    await press(sheetOn(alice), "Attack with Greatsword");
    await eventually(() => stateOf(gm, "Skeleton 2")).toBe("3");
    await says(lastCard(alice), "misses Stone Guardian");
    await snap(alice, "two-enemies");

    await loadDice(gm, [...dice(20, 14), ...dice(10, 5)]);
    await attackFromSheet(gm, "Stone Guardian", "Fist", "Aldric");
    await eventually(() => stateOf(alice, "Aldric")).toBe("4");
    await says(sheetOn(gm), "An AC over 16 is meant to be rare");
    await snap(gm, "monster");

    expect(await sheetOn(gm).getByRole("textbox", { name: "Hit dice" }).inputValue()).toBe("6");

    await loadDice(gm, dice(8, 7));
    const dropped = `game.actors.getName("Skeleton").getTokenDocument({ x: 100, y: 100 })
      .then((token) => canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]))
      .then(([token]) => token.actor.system.hp.max)`;
    expect(await read(gm, dropped)).toBe(7);
  });

  test("asu/armour-cap and asu/hit-points: the sheet explains its AC and saves, and levels up", async () => {
    const { gm, alice } = await sitDown();
    const sheet = sheetOn(alice);
    const valueOf = (name: string) => sheet.getByLabel(name, { exact: true }).inputValue();
    const growth = async () =>
      (await Promise.all(["Level", "Hit points", "Maximum hit points"].map(valueOf))).join(" ");

    await tokenOf(alice, "Mirel").dblclick();
    await says(sheet, "That comes to 16. The class's cap is 12, which loses 4.");
    await says(sheet, "Saves are at −2");
    await loadDice(alice, dice(20, 16));
    await sheet.locator("[data-save=breath]").click();
    await says(lastCard(alice), "−2 heavy armour");
    await snap(alice, "sage");
    await sheet.getByLabel("Maximum hit points").fill("");
    await alice.keyboard.press("Tab");
    await loadDice(alice, dice(6, 1));
    await press(sheet, "Roll hit points");
    await eventually(growth).toBe("1 2 2");
    await closeSheet(alice);

    await tokenOf(alice, "Aldric").dblclick();
    await says(sheet, "each level adds the highest of 3d10");
    await loadDice(alice, dice(10, 2, 8, 5));
    await press(sheet, "Level up to 2");
    await eventually(growth).toBe("2 17 17");
    await snap(alice, "level-up");
    await pressOnCard(gm, "Aldric is level 2", "Undo");
    await eventually(growth).toBe("1 9 9");

    await press(sheet, "Delete Fighter");
    await alice.getByRole("button", { name: "Yes" }).click();
    await sheet.getByLabel("Class", { exact: true }).selectOption({ label: "Rogue (d8)" });
    await says(sheet.locator(".die-face"), "d8");
    await says(sheet, "That is the class's cap of 14.");
    await press(sheet, "Mail");
    await sheet.getByRole("checkbox", { name: "Heavy" }).uncheck();
    await eventually(() => alice.locator(".armour-count").textContent()).not.toContain("Saves are at");
  });
});
