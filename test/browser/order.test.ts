import { range } from "es-toolkit";
import type { Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { asuWorld } from "../../sandbox/world/asu";
import { GOBLIN, goblin, starterWorld, token, CHIEF } from "../../sandbox/world/index";
import { bandit, warbandsWorld } from "../../sandbox/world/warbands";
import {
  act,
  closeSheet,
  eventually,
  ref,
  joinAsGm,
  lastCard,
  phaseOn,
  pressInTracker,
  pressOnCard,
  read,
  sheetOn,
  showTab,
  snap,
  stateOf,
  tokenOf,
  tracker,
  writesOf,
  FIGHT,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const dice = (sides: number, ...faces: number[]) => faces.map((face) => [sides, face] as const);
const lineUp = (page: Page) =>
  tracker(page)
    .locator(".affray-tracker > :is(.combatant, .pack)")
    .evaluateAll((rows) =>
      rows.map((row) => [".initiative", ".name"].map((part) => row.querySelector(part)?.textContent).join(" ")),
    );

eachPose("individual initiative", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  async function sitDown(world: ReturnType<typeof starterWorld>, preset: string) {
    table = await openTable({ generation, world: { ...world, settings: { "affray.preset": preset } } });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await Promise.all([showTab(gm, "Combat"), showTab(alice, "Combat")]);
    return { gm, alice };
  }

  test("south-house/initiative: an ambush, an alert defender, one row of goblins and a death save", async () => {
    const goblins = [1, 2, 3].map((number) => goblin(number, [9, 5 + number], 4));
    const lurker = token(GOBLIN, [5, 8], { name: "Lurker", hp: 4, hidden: true });
    const { gm, alice } = await sitDown(starterWorld([...goblins, lurker, token(CHIEF, [11, 6])]), "south-house");

    await tokenOf(gm, "Goblin Chief").dblclick();
    await sheetOn(gm).locator("[data-action=tab][data-tab=deeds]").click();
    await sheetOn(gm).getByRole("checkbox", { name: "Unique" }).check();
    await eventually(() => read(gm, `game.combat.combatants.getName("Goblin Chief").actor.system.unique`)).toBe(true);
    await snap(gm, "south-sheet");
    expect(await gm.getByRole("button", { name: /morale/i }).count()).toBe(0);
    await closeSheet(gm);

    await pressInTracker(gm, "Starts the fight: Foes");
    await loadDice(gm, dice(20, 20, 1, 1, 1));
    await pressInTracker(gm, "Roll to be alert: Party");
    await eventually(() => lastCard(alice).textContent()).toContain("Aldric is alert");
    await snap(gm, "south-muster");
    await pressInTracker(gm, "Begin");
    await eventually(() => phaseOn(alice)).toMatch(/^Surprise round To act, in any order: .* Next: Aldric$/);
    await snap(alice, "south-surprise");
    await pressInTracker(gm, "Next: Aldric");
    await pressInTracker(alice, "End turn: Aldric");

    // Bob is away, so the GM's dice are for Brenna, Tamsin, the chief and the goblins.
    await loadDice(gm, dice(20, 5, 1, 9, 19));
    await pressInTracker(gm, "Next round");
    await eventually(() => phaseOn(alice)).toBe("Round 1: initiative To roll: Aldric and Mirel");
    await loadDice(alice, dice(20, 12, 15));
    await pressInTracker(alice, "Roll initiative");
    await eventually(() => phaseOn(alice)).toBe("Round 1 To act: Foes (rank and file) Next: Aldric");
    expect((await lineUp(alice)).slice(0, 2)).toEqual(["19 Foes (rank and file)", "15 Aldric"]);
    const pack = tracker(alice).locator(".pack");
    expect(await pack.textContent()).toContain("3 of 3 standing");
    await snap(alice, "south-folded");
    await pressInTracker(alice, "Foes (rank and file)");
    await eventually(() => pack.locator(".combatant .name").allTextContents()).toEqual([
      "Goblin 1",
      "Goblin 2",
      "Goblin 3",
    ]);

    await pressInTracker(gm, "Edit side: Foes");
    await gm.getByLabel("Air modifier of the rank and file").fill("2");
    await gm.keyboard.press("Enter");
    await eventually(() => read(gm, `game.combat.system.fight.sides.find(({ id }) => id === "hostile")?.air`)).toBe(2);

    // Aldric's first save comes at once, and the next on his own turn.
    await act(gm, { kind: "harm", who: [ref("Aldric")], effect: "damage", amount: 99 });
    await loadDice(alice, dice(20, 1, 20));
    await pressInTracker(alice, "Death save: Aldric");
    await eventually(() => tracker(alice).getByRole("button", { name: "Death save: Aldric" }).count()).toBe(0);
    await pressInTracker(gm, "Foes (rank and file)");
    await snap(gm, "south-open");
    await pressInTracker(gm, "Next: Mirel");
    await pressOnCard(alice, "Aldric must save against death", "Roll death save");
    await eventually(() => stateOf(alice, "Aldric")).toBe("0 stable");
  });

  test("warbands/initiative: an ambusher heads 200, and a new round is quick to write", async () => {
    const foes = range(195).map((index) => bandit(index + 1, [index % 20, Math.floor(index / 20)]));
    const { gm, alice } = await sitDown(warbandsWorld(foes), "warbands");
    await pressInTracker(gm, "Lies in ambush: Lira");
    await eventually(() => read(gm, `game.combat.combatants.getName("Lira").system.ambusher`)).toBe(true);
    await loadDice(gm, dice(100, 3));
    await pressInTracker(gm, "Begin");
    await pressInTracker(gm, "Roll for the rest");
    await eventually(() => phaseOn(alice)).toMatch(/^Round 1 To act: Lira Next: /);
    await snap(gm, "warbands-gm");
    const turns = await read<string[]>(
      alice,
      "game.combat.turns.map(({ initiative, name }) => `${initiative} ${name}`)",
    );
    expect(await lineUp(alice)).toEqual(turns);

    await tracker(gm)
      .locator(".affray-tracker")
      .evaluate((list) => list.scrollTo(0, list.scrollHeight));
    const writes = await writesOf(table, () => act(gm, { kind: "advance", combat: FIGHT, by: "round" }));
    expect(writes.length).toBeLessThanOrEqual(3);
    await pressInTracker(gm, (await tracker(gm).locator(".steps .primary").textContent()) ?? "");
    await eventually(() =>
      tracker(gm)
        .locator(".affray-tracker")
        .evaluate((list) => list.scrollTop),
    ).toBeLessThan(1000);
  });

  test("asu/initiative: one click rolls for everyone, on one card", async () => {
    const { gm, alice } = await sitDown(asuWorld(), "asu");
    await loadDice(gm, [
      [6, 1],
      [10, 10],
      [10, 7],
      [8, 4],
    ]);
    await pressInTracker(gm, "Begin");
    await eventually(() => phaseOn(alice)).toBe("Round 1 To act: Barrow Bat Next: Aldric");
    expect((await lineUp(alice)).at(-1)).toBe("6 Stone Guardian");
    expect((await lastCard(alice).textContent())?.match(/Initiative: /g)).toHaveLength(4);
    await tracker(gm).getByRole("button", { name: "Change initiative: Mirel" }).click();
    await gm.getByRole("spinbutton").fill("11");
    await gm.keyboard.press("Enter");
    await eventually(() => phaseOn(alice)).toBe("Round 1 To act: Barrow Bat Next: Mirel");
    await snap(gm, "asu-gm");
    await showTab(alice, "Chat");
    await snap(alice, "asu-card");
  });
});
