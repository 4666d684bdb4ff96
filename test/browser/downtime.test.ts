import type { Locator, Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import {
  act,
  beginWith,
  cards,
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
  stateOf,
  tokenOf,
  tracker,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const DAY = 86_400;

const dialogOn = (page: Page): Locator => page.locator(".affray-dialog").last();
const press = (within: Locator, name: string) => within.getByRole("button", { name, exact: true }).click();
const timeOn = (page: Page) => read<number>(page, "game.time.worldTime");
const goldOf = (page: Page, name: string) => read(page, `fromUuidSync("${ref(name)}").actor.system.gold`);
const loadD6 = (page: Page, ...faces: number[]) =>
  loadDice(
    page,
    faces.map((face) => [6, face]),
  );

async function openActions(page: Page, name: string): Promise<Locator> {
  await tokenOf(page, name).dblclick();
  await sheetOn(page).locator("nav [data-tab=deeds]").click();
  return sheetOn(page);
}

async function passTime(gm: Page, seconds: number): Promise<void> {
  await showTab(gm, "Settings");
  await gm.locator(`[data-action=advance][data-seconds="${seconds}"]`).click();
}

eachPose("an Agrimoor downtime", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test("agrimoor/falling, agrimoor/waking, agrimoor/suffocation, agrimoor/bathhouse, agrimoor/hiring: through the visible controls", async () => {
    table = await openTable({ generation });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    const expectState = (name: string, state: string) => eventually(() => stateOf(alice, name)).toBe(state);
    const elevation = () => read(alice, `fromUuidSync("${ref("Aldric")}").elevation`);

    await tokenOf(alice, "Aldric").click({ button: "right" });
    await alice.getByLabel("Elevation").fill("25");
    await alice.keyboard.press("Enter");
    await eventually(elevation).toBe(25);
    const sheet = await openActions(alice, "Aldric");
    await press(sheet, "Fall…");
    await dialogOn(alice).locator("[data-action=close]").click();
    await dialogOn(alice).waitFor({ state: "detached" });
    expect(await elevation()).toBe(25);
    await press(sheet, "Fall…");
    const height = dialogOn(alice).getByLabel("Height in feet");
    expect(await height.inputValue()).toBe("25");
    await height.fill("-5");
    await press(dialogOn(alice), "Fall");
    expect(await dialogOn(alice).locator("output").textContent()).toContain("from 0 to 100000, not -5");
    await height.fill("25");
    await snap(alice, "downtime-fall");
    await loadD6(alice, 5, 5, 4);
    await press(dialogOn(alice), "Fall");
    await expectState("Aldric", "0 dying");
    await eventually(elevation).toBe(0);

    await loadDice(alice, [[20, 19]]);
    await press(sheet, "Roll death save");
    await eventually(() => sheet.textContent()).toContain("Wakes in 1 d");
    await passTime(gm, 3600);
    await eventually(() => sheet.textContent()).toContain("Wakes in 23 h");
    await snap(alice, "downtime-stable");
    await passTime(gm, DAY);
    await expectState("Aldric", "1");

    await press(sheet, "Hold breath");
    await press(sheet, "Another round");
    await eventually(() => sheet.textContent()).toContain("Breath: 2");
    await showTab(alice, "Chat");
    await snap(alice, "downtime-breath");
    await pressOnCard(alice, "Rounds of breath left: 2", "Reaches air");
    await eventually(() => sheet.textContent()).not.toContain("Breath:");

    const start = await timeOn(gm);
    await showTab(gm, "Actors");
    await press(gm.locator("#sidebar"), "Rest the party");
    const form = dialogOn(gm);
    await form.getByLabel("Days", { exact: true }).fill("3");
    await form.getByLabel("Interrupted days").fill("2");
    await form.getByLabel("Bath days: Aldric").fill("2");
    await form.getByLabel("Bath, gp a day").fill("8");
    await press(form, "Rest");
    expect(await form.locator("output").textContent()).toContain("Aldric has 14 gp, and the bathhouse would cost 16");
    await snap(gm, "downtime-rest");
    await form.getByLabel("Bath, gp a day").fill("5");
    await loadD6(gm, 2, 1, 2);
    await press(form, "Rest");
    await expectState("Aldric", "10");
    expect([await goldOf(alice, "Aldric"), await timeOn(alice)]).toEqual([4, start + 3 * DAY]);
    await showTab(gm, "Chat");
    await eventually(() => lastCard(gm).textContent()).toContain("Lost to interruptions: 5 gp");
    await snap(gm, "downtime-rested");
    await pressOnCard(gm, "Days of rest: 3", "Undo");
    await expectState("Aldric", "1");
    expect([await goldOf(alice, "Aldric"), await timeOn(alice)]).toEqual([14, start]);

    const before = await cards(gm).count();
    await press(sheet, "Rest…");
    await dialogOn(alice).getByLabel("Days", { exact: true }).fill("3650");
    await snap(alice, "downtime-player-rest");
    await press(dialogOn(alice), "Rest");
    await press(alice.getByRole("dialog").last(), "Yes");
    await eventually(() => lastCard(gm).textContent()).toContain("(party of 4). Days: 3650");
    expect(await timeOn(gm)).toBe(start);
    await pressOnCard(gm, "Days: 3650", "Allow");
    await expectState("Aldric", "12");
    expect(await timeOn(alice)).toBe(start + 3650 * DAY);
    await eventually(() => cards(gm).count()).toBe(before + 1);

    await sheet.locator("nav [data-tab=followers]").click();
    await press(sheet, "Hire");
    await dialogOn(alice).getByLabel("Candidate").selectOption({ label: "Goblin 3" });
    await loadD6(alice, 5, 5);
    await press(dialogOn(alice), "Make the offer");
    await press(alice.getByRole("dialog").last(), "Yes");
    await pressOnCard(gm, "with generosity", "Allow");
    await eventually(() => sheet.locator(".retainers").textContent()).toContain("Goblin 3");
    await showTab(gm, "Actors");
    await press(gm.locator("#sidebar"), "Rest the party");
    expect(await dialogOn(gm).getByRole("checkbox", { name: "Goblin" }).isChecked()).toBe(true);
  });

  test("breath follows a fight in and out, and a clock put back stays put", async () => {
    table = await openTable({ generation });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await act(gm, { kind: "offerSuffocation", who: [ref("Aldric")] });
    await pressOnCard(gm, "may be without air", "Start the count");
    await eventually(() => lastCard(alice).textContent()).toContain("Rounds of breath left: 3");
    expect(await cards(alice).filter({ hasText: "may be without air" }).count()).toBe(0);
    await beginWith(gm, { friendly: 4, hostile: 1 });
    await showTab(alice, "Combat");
    await eventually(() => tracker(alice).textContent()).toContain("Breath: 2");
    await showTab(gm, "Actors");
    await press(gm.locator("#sidebar"), "Rest the party");
    expect(await dialogOn(gm).textContent()).toContain("Mirel is in a fight");
    await dialogOn(gm).locator("[data-action=close]").click();
    await read(gm, `game.combats.get("${FIGHT}").delete().then(Boolean)`);
    await pressOnCard(alice, "Rounds of breath left: 2", "Another round");
    await pressOnCard(alice, "Rounds of breath left: 1", "Another round");
    await eventually(() => stateOf(gm, "Aldric")).toBe("0 dead");

    await read(gm, `fromUuidSync("${ref("Mirel")}").actor.toggleStatusEffect("stable").then(Boolean)`);
    await eventually(() => lastCard(gm).textContent()).toContain("Mirel is stable");
    const rest = { kind: "rest", party: [{ who: ref("Mirel") }], length: 2 };
    const count = await cards(gm).count();
    await act(gm, rest);
    await pressOnCard(gm, "Days of rest: 2", "Undo");
    await eventually(() => stateOf(alice, "Mirel")).toBe("6 stable");
    await act(gm, rest);
    await read(gm, `game.time.advance(${-2 * DAY})`);
    await gm.reload();
    await gm.waitForFunction("globalThis.game?.ready === true");
    await act(gm, { kind: "fall", who: ref("Mirel"), feet: 5 });
    expect([await timeOn(gm), await stateOf(gm, "Mirel"), await cards(gm).count()]).toEqual([0, "6", count + 3]);
  });

  test("agrimoor/waking: someone whose time came with no GM there wakes when one joins", async () => {
    table = await openTable({ generation });
    const alice = await table.join("Alice");
    const mirel = `fromUuidSync("${ref("Mirel")}").actor`;
    await read(alice, `${mirel}.toggleStatusEffect("unconscious").then(Boolean)`);
    await read(alice, `${mirel}.update({ system: { vitals: { wakesAt: 0 } } }).then(Boolean)`);
    await tokenOf(alice, "Mirel").dblclick();
    await eventually(() => sheetOn(alice).textContent()).toContain("Wakes as soon as a GM is here");
    await joinAsGm(table);
    await eventually(() => stateOf(alice, "Mirel")).toBe("6");
  });
});
