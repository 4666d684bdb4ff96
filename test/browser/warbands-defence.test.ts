import type { Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { idFor } from "../../sandbox/world/index";
import { bandit, warbandsWorld } from "../../sandbox/world/warbands";
import {
  act,
  attackFromSheet,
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
  stateOf,
  strike,
  tokenOf,
  tracker,
  warnings,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const d100 = (page: Page, ...faces: number[]) =>
  loadDice(
    page,
    faces.map((face) => [100, face] as const),
  );
const rowOf = (page: Page, name: string) =>
  tracker(page)
    .locator(`[data-combatant-id="${idFor(name)}"]`)
    .textContent();
const pressOnSheet = (page: Page, name: string) => sheetOn(page).getByRole("button", { name }).click();
const edit = (page: Page, name: string, system: object) =>
  read(page, `fromUuidSync("${ref(name)}").actor.update(${JSON.stringify({ system })}).then(Boolean)`);

eachPose("the defender's side of a Warbands fight", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test("warbands/reaction: a hit pauses, and is answered; then downed, dying by the clock, and rest", async () => {
    const foes = [1, 2, 3, 4].map((number) => bandit(number, [9, 4 + number]));
    table = await openTable({ generation, world: warbandsWorld(foes) });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    const expectState = (name: string, state: string) => eventually(() => stateOf(alice, name)).toBe(state);
    /** A bandit's target is 40, so a 10 does 4 + 15 + 30. */
    async function hitFor49(who: string, target: string, ...reaction: number[]) {
      await d100(gm, 10, ...reaction);
      expect(await act(gm, strike(who, "Sword", target))).toBe(true);
    }
    await d100(gm, 10, 20, 30, 35, 36, 37, 38, 39, 40);
    await act(gm, { kind: "begin", combat: FIGHT });
    while (!(await read(gm, `Boolean(game.combats.get("${FIGHT}").system.fight.round.steps)`)))
      await act(gm, { kind: "advance", combat: FIGHT });
    await read(gm, "void (CONFIG.Dice.randomUniform.queue.length = 0)");

    await hitFor49("Bandit 1", "Torren");
    await eventually(() => warnings(alice)).toContain("Torren is hit for 49, and may dodge or brace");
    await alice.reload();
    await alice.waitForFunction("globalThis.game?.ready === true");
    await showTab(alice, "Combat");
    await eventually(() => rowOf(alice, "Torren")).toContain("Hits waiting: 1");
    await snap(alice, "defence-tracker");

    // Someone else acts meanwhile, and the NPC dodges unasked: 4 + 12 + 40 − 20 − 5.
    await d100(alice, 20);
    await d100(gm, 30);
    await attackFromSheet(alice, "Veyra", "Short bow", "Bandit 4");
    await expectState("Bandit 4", "49");
    await closeSheet(alice);
    await eventually(() => rowOf(alice, "Veyra")).toContain("65 ft · reaction");
    const drag = JSON.stringify({ movement: { [idFor("Veyra")]: { method: "dragging" } } });
    await read(alice, `fromUuidSync("${ref("Veyra")}").update({ x: 400 }, ${drag}).then(Boolean)`);
    await eventually(() => rowOf(alice, "Veyra")).toContain("55 ft · reaction");

    await showTab(alice, "Chat");
    await d100(alice, 30);
    await pressOnCard(alice, "Torren is hit for 49", "Dodge");
    await expectState("Torren", "261");
    await snap(alice, "defence-dodged");
    await pressOnCard(gm, "Bandit 1 hits Torren", "Double");
    await expectState("Torren", "212");
    await pressOnCard(gm, "Bandit 1 hits Torren", "Undo");
    await expectState("Torren", "280");

    // The GM answers, from the sheet, with the chat cleared.
    await hitFor49("Bandit 2", "Torren");
    await read(gm, "ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id)).then(Boolean)");
    await tokenOf(gm, "Torren").dblclick();
    await snap(gm, "defence-sheet");
    await d100(gm, 70);
    await pressOnSheet(gm, "Brace");
    await expectState("Torren", "261");
    await closeSheet(gm);

    await edit(alice, "Eryn", { percentile: { reaction: "dodge", hp: { value: 30 } } });
    await hitFor49("Bandit 3", "Eryn", 40);
    await expectState("Eryn", "0 unconscious");
    await showTab(gm, "Chat");
    await snap(gm, "defence-downed");
    expect(await lastCard(alice, "Eryn is down").getByRole("button").count()).toBe(0);
    await pressOnCard(gm, "Eryn is down", "Dying");
    await expectState("Eryn", "0 dying");
    await act(gm, { kind: "harm", who: [ref("Veyra")], effect: "damage", amount: 999 });
    await pressOnCard(gm, "Veyra is down", "Unconscious");
    await eventually(() => lastCard(gm).textContent()).toContain("comes round with 1 hp after the fight");
    await read(gm, `game.combats.get("${FIGHT}").delete().then(Boolean)`);
    await expectState("Veyra", "1");

    await read(gm, "game.time.advance(3600)");
    await eventually(() => warnings(alice)).toContain("An hour has passed, and Eryn rolls to stabilise");
    await d100(alice, 3);
    await pressOnCard(alice, "Eryn rolls to stabilise", "Roll to stabilise");
    await expectState("Eryn", "0 stable");

    await showTab(gm, "Actors");
    await gm.locator("#sidebar").getByRole("button", { name: "Rest the party" }).click();
    const form = gm.locator(".affray-dialog").last();
    await form.getByLabel("Hours", { exact: true }).fill("9");
    await form.getByRole("button", { name: "Rest", exact: true }).click();
    await expectState("Eryn", "71");
    await expectState("Torren", "280");
    await snap(alice, "defence-rested");
  });
});
