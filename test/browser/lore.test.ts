import type { Locator, Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { asuWorld } from "../../sandbox/world/asu";
import { PRESETS } from "../../src/rules/ruleset/presets";
import {
  act,
  cards,
  closeSheet,
  eventually,
  FIGHT,
  joinAsGm,
  lastCard,
  pressOnCard,
  read,
  ref,
  sheetOn,
  showTab,
  snap,
  tokenOf,
  tracker,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const DAY = 86_400;
const RULESET = { ...PRESETS.asu, extras: [...PRESETS.asu.extras, "south-house/turn-timers"] };

const dialogOn = (page: Page): Locator => page.locator(".affray-dialog").last();
const press = (within: Locator, name: string) => within.getByRole("button", { name, exact: true }).click();
const says = (where: Locator, text: string) => eventually(() => where.textContent()).toContain(text);
const passTime = (gm: Page, seconds: number) => read(gm, `game.time.advance(${seconds})`);

async function open(page: Page, name: string, tab = "deeds"): Promise<Locator> {
  await tokenOf(page, name).dblclick();
  await sheetOn(page).locator(`nav [data-tab=${tab}]`).click();
  return sheetOn(page);
}

async function type(within: Locator, label: string, text: string): Promise<void> {
  const input = within.getByLabel(label, { exact: true });
  await input.fill(text);
  await input.blur();
}

eachPose("timers, hexes and wilful weapons", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test("asu/ego-weapon, asu/immunity, asu/lowered-hit-dice, south-house/turn-timers: through the visible controls", async () => {
    table = await openTable({ generation, world: asuWorld() });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await read(gm, `game.settings.set("affray", "customRuleset", ${JSON.stringify(RULESET)})`);
    await read(gm, `game.settings.set("affray", "preset", "custom")`);

    const gmSheet = await open(gm, "Aldric", "inventory");
    await press(gmSheet.locator(".page.active"), "Greatsword");
    const item = gm.locator(".affray-sheet.item");
    await type(item, "Ego score", "3");
    await type(item, "Drawback", "<b>Sulks</b>");
    await type(item, "Tags", "Épée ,steel, epee");
    await eventually(() => item.getByLabel("Tags").inputValue()).toBe("Épée, steel");
    await snap(gm, "lore-item");
    await item.locator("[data-action=close]").click();
    await item.waitFor({ state: "detached" });
    await press(gmSheet, "Actions");

    const sheet = await open(alice, "Aldric");
    await says(sheet, "1 against Ego 3");
    expect(await sheet.getByRole("button", { name: "Betray" }).count()).toBe(0);
    await loadDice(alice, [[20, 15]]);
    await press(sheet, "Attack with Greatsword");
    await says(lastCard(alice), "−2 <b>Sulks</b>");
    await press(gmSheet, "Betray");
    await says(lastCard(alice), "Greatsword betrays Aldric");
    await pressOnCard(gm, "betrays", "Undo");
    await sheet.getByRole("button", { name: "Attack with Greatsword" }).waitFor();

    for (const seconds of [5 * DAY, -DAY, DAY]) await passTime(gm, seconds);
    await loadDice(gm, [[6, 1]]);
    await pressOnCard(gm, "Morning has come", "Roll for it");
    await says(lastCard(alice), "Aldric wakes to find Greatsword gone");
    const mornings = (page: Page) => cards(page).filter({ hasText: "Morning has come" }).count();
    expect([await mornings(gm), await mornings(alice)]).toEqual([1, 0]);
    await says(sheet, "Departed");
    await snap(gm, "lore-departed");
    await press(gmSheet, "Bring back");
    await says(sheet, "Unworthy");
    await press(gmSheet, "Rest…");
    await dialogOn(gm).locator("[data-action=ok]").click();
    await eventually(() => mornings(gm)).toBe(2);
    await read(gm, `fromUuidSync("${ref("Aldric")}").actor.update({ "system.classDie.level": 6 })`);
    await press(gmSheet, "Imprint");
    await says(sheet.locator(".standing"), "Imprinted");
    await closeSheet(gm);

    await open(gm, "Skeleton 1", "figures");
    await type(gmSheet, "Immune to weapons tagged", "arrows, EPEE");
    const immunities = () => read(alice, `fromUuidSync("${ref("Skeleton 1")}").actor.system.immunities`);
    await eventually(immunities).toEqual(["arrows", "EPEE"]);
    await closeSheet(gm);

    await sheet.getByRole("button", { name: "Attack with Greatsword" }).click({ modifiers: ["Shift"] });
    await dialogOn(alice).getByLabel("Target").first().selectOption({ label: "Skeleton 1" });
    expect(await dialogOn(alice).textContent()).not.toMatch(/immun/i);
    await dialogOn(alice).locator("[data-action=ok]").click();
    await says(lastCard(alice), "Skeleton 1 is immune to Épée");

    await press(sheet, "Add a timer…");
    await type(dialogOn(alice), "Name", "<i>Torch</i>");
    await type(dialogOn(alice), "Turns", "2");
    await press(dialogOn(alice), "Start");
    await says(sheet, "Turns left: 2");
    await press(sheet, "Lower hit dice…");
    await dialogOn(alice).getByLabel("Target").selectOption({ label: "Stone Guardian" });
    await type(dialogOn(alice), "Hit dice lost", "4");
    await snap(alice, "lore-hex");
    await press(dialogOn(alice), "Lower");
    await alice.getByRole("button", { name: "Yes" }).click();
    await pressOnCard(gm, "Stone Guardian loses 4 HD for 3 rounds", "Allow");
    await open(gm, "Stone Guardian");
    await says(gmSheet, "HD 2 of 6");

    await act(gm, { kind: "addTimer", who: ref("Stone Guardian"), name: "Crumbles", turns: 9 });
    await act(gm, { kind: "begin", combat: FIGHT });
    for (const page of [gm, alice]) await showTab(page, "Combat");
    await says(tracker(gm), "HD 2 of 6");
    await says(tracker(gm), "Crumbles: 9");
    await says(tracker(alice), "<i>Torch</i>: 2");
    expect(await tracker(alice).textContent()).not.toMatch(/Crumbles|HD 2/);
    await snap(gm, "lore-gm");
    await snap(alice, "lore-player");
    await passTime(gm, 30);
    await eventually(() => tracker(gm).textContent()).not.toContain("HD 2 of 6");
    await passTime(gm, -30);
    await press(gmSheet, "Lift");
    await eventually(() => gmSheet.textContent()).not.toContain("HD 2 of 6");

    await press(gmSheet, "Remove Crumbles");
    await eventually(() => tracker(gm).textContent()).not.toContain("Crumbles");
    for (const round of [1, 2])
      expect(await act(gm, { kind: "advance", combat: FIGHT, by: "round" }), `${round}`).toBe(true);
    await eventually(() => cards(alice).allTextContents()).toContainEqual(
      expect.stringContaining("Time is up for Aldric: <i>Torch</i>"),
    );
  });
});
