import { AxeBuilder } from "@axe-core/playwright";
import { range } from "es-toolkit";
import type { Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { asuWorld } from "../../sandbox/world/asu";
import { GOBLIN, goblin, idFor, item, ITEMS, monster, starterWorld, token, weapon } from "../../sandbox/world/index";
import { warbandsWorld } from "../../sandbox/world/warbands";
import { act, beginWith, countGestures, eventually, FIGHT, joinAsGm, lastCard } from "./support/play";
import { pressInTracker, read, ref, showTab, snap, stateOf, tokenOf, tracker, writesOf } from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const dialog = (page: Page) => page.locator(".affray-dialog");
const roll = (page: Page) => dialog(page).getByRole("button", { name: "Roll" }).click();
const faces = (sides: number, all: number[]) => all.map((face) => [sides, face] as const);

async function talliesOn(page: Page): Promise<string[]> {
  const texts = await lastCard(page).locator("summary").allTextContents();
  return texts.map((text) => text.replace(/\s+/g, " ").trim());
}

async function seriousFindings(page: Page, selector: string): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
  return violations.filter(({ impact }) => impact === "serious" || impact === "critical").map(({ id }) => id);
}

eachPose("mob attacks", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test("twenty goblins, two of them hidden, cost one card", async () => {
    const goblins = range(18).map((index) => goblin(index + 1, [11 + (index % 6), 4 + Math.floor(index / 6)], 4));
    const lurkers = [19, 20].map((number) =>
      token(GOBLIN, [number - 2, 9], { name: `Goblin ${number}`, hp: 4, hidden: true }),
    );
    table = await openTable({ generation, world: starterWorld([...goblins, ...lurkers]) });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await beginWith(gm, { friendly: 1, hostile: 4 });
    await loadDice(gm, [...faces(20, Array(20).fill(20)), ...faces(6, Array(20).fill(1))]);
    const before = await read<number>(gm, "game.messages.size");
    const gestures = await countGestures(gm);
    const writes = await writesOf(table, async () => {
      await pressInTracker(gm, "Mob attack: Foes");
      await eventually(() => dialog(gm).locator("output").textContent()).toBe("Attacking: 20");
      await snap(gm, "dialog");
      expect(await seriousFindings(gm, ".affray-dialog .window-content")).toEqual([]);
      await roll(gm);
      await eventually(() => stateOf(alice, "Aldric")).toBe("7");
    });
    expect([await gestures(), (await read<number>(gm, "game.messages.size")) - before]).toEqual([3, 1]);
    expect(writes.length).toBe(generation === 14 ? 1 : 2);
    expect(await talliesOn(gm)).toContain("Aldric 5 attacks 5 hits 5 damage 12 → 7 of 12 hp");
    await eventually(() => tracker(gm).locator(".combatant.acted").count()).toBe(20);

    await showTab(alice, "Chat");
    const seen = (await talliesOn(alice)).map((text) => Number(/(\d+) attacks/.exec(text)?.[1]));
    expect(seen.reduce((sum, count) => sum + count)).toBe(18);
    expect(await lastCard(alice).innerHTML()).not.toMatch(/Goblin (19|20)/);
    expect(await read(alice, "game.messages.contents.at(-1).rolls.length")).toBe(36);

    // An opened line stays open when the card is redrawn, and a death save is never folded away.
    await showTab(gm, "Chat");
    await lastCard(gm).locator("summary", { hasText: "Aldric" }).press("Enter");
    await lastCard(gm).getByRole("button", { name: "Double" }).click();
    await eventually(() => stateOf(gm, "Mirel")).toBe("0 dying");
    await lastCard(alice).getByRole("button", { name: "Roll death save" }).waitFor();
    expect(await lastCard(gm).locator("details[open] .total").count()).toBe(10);
    expect(await seriousFindings(gm, "#chat .chat-message:last-child .affray-card")).toEqual([]);
    await Promise.all([snap(gm, "card-gm"), snap(alice, "card-player")]);
    await lastCard(gm).getByRole("button", { name: "Undo" }).click();
    await eventually(() => Promise.all([stateOf(gm, "Aldric"), stateOf(gm, "Mirel")])).toEqual(["12", "6"]);

    await pressInTracker(gm, "Mob attack: Foes");
    await dialog(gm).getByLabel("How many on Aldric").fill("21");
    await eventually(() => dialog(gm).locator("output").textContent()).toMatch(/come to 21/);
    await dialog(gm).getByLabel("How many on Aldric").fill("5");
    await dialog(gm).getByLabel("How many on Brenna").fill("3");
    await loadDice(gm, faces(20, Array(8).fill(1)));
    await roll(gm);
    await eventually(async () => (await talliesOn(gm)).sort()).toEqual([
      "Aldric 5 attacks 0 hits",
      "Brenna 3 attacks 0 hits",
    ]);

    await pressInTracker(gm, "Mob attack: Foes");
    expect(await dialog(gm).getByLabel("How many attack: Goblin").inputValue()).toBe("12");
    await dialog(gm).locator("[name=split]").selectOption("At random");
    await loadDice(gm, [...faces(4, Array(12).fill(3)), ...faces(20, Array(12).fill(1))]);
    await roll(gm);
    await eventually(() => talliesOn(gm)).toEqual(["Mirel 12 attacks 0 hits"]);
  });

  test("a player's selected retainers, a routine, and a breath on a whole side", async () => {
    const bow = weapon("Bow", "1d6", {
      use: "missile",
      ammunition: "arrows",
      range: { short: 50, medium: 100, long: 150 },
    });
    const arrows = item("gear", "Arrows", "target", { quantity: 2, d20: {} });
    const hireling = {
      ...monster({
        name: "Archer",
        art: "thief",
        system: { role: "retainer", d20: { hitDice: "1" } },
        items: [ITEMS.dagger, bow, arrows],
      }),
      ownership: { default: 0, [idFor("Alice")]: 3 },
    };
    const breath = item("ability", "Breath", "fire", {
      effect: "damage",
      save: "breath",
      onSave: "half",
      d20: { formula: "4" },
    });
    const drake = monster({
      name: "Drake",
      art: "chief",
      system: { d20: { hitDice: "4", hp: { max: 30 } } },
      items: [weapon("Claw", "1d4", { attacks: 2 }), weapon("Bite", "1d8"), breath],
    });
    const archers = [1, 2].map((row) =>
      token(hireling, [4, 4 + row], { name: `Archer ${row}`, hp: 9, disposition: 1 }),
    );
    const lurker = token(GOBLIN, [5, 5], { name: "Lurker", hp: 4, hidden: true });
    const world = starterWorld([...archers, token(drake, [9, 6]), goblin(1, [15, 6], 4), lurker]);
    table = await openTable({ generation, world: { ...world, actors: [...world.actors, hireling, drake] } });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await beginWith(gm, { friendly: 4, hostile: 1 });

    await tokenOf(alice, "Archer 1").click();
    await tokenOf(alice, "Archer 2").click({ modifiers: ["Shift"] });
    await pressInTracker(alice, "Mob attack with the 2 selected");
    await dialog(alice).waitFor();
    expect(await dialog(alice).innerHTML()).not.toContain("Lurker");
    await loadDice(alice, faces(20, [1, 1]));
    await roll(alice);
    await eventually(async () => (await talliesOn(alice)).sort()).toEqual([
      "Drake 1 attack 0 hits",
      "Goblin 1 1 attack 0 hits",
    ]);
    expect(await lastCard(alice).textContent()).toContain("arrows left: 1");
    await eventually(() =>
      read(gm, `fromUuidSync("${ref("Archer 1")}").actor.items.getName("Arrows").system.quantity`),
    ).toBe(1);

    await pressInTracker(gm, "Mob attack: Foes");
    await eventually(() => dialog(gm).locator("output").textContent()).toBe("Attacking: 2. With nobody in reach: 1");
    await snap(gm, "dialog-kinds");
    await loadDice(gm, faces(20, [1, 1, 1, 1]));
    await roll(gm);
    await eventually(() => talliesOn(gm)).toEqual(expect.arrayContaining(["Aldric 3 attacks 0 hits", "Left out 1"]));

    await tokenOf(gm, "Drake").dblclick();
    await gm.getByRole("button", { name: "Use Breath" }).click({ modifiers: ["Shift"] });
    await dialog(gm).locator("[name=target]").selectOption("Party: all 6");
    await loadDice(gm, faces(20, [20, 1, 1, 1, 1, 1]));
    await dialog(gm).getByRole("button", { name: "Use" }).click();
    await eventually(async () => (await talliesOn(gm)).slice(0, 2)).toEqual([
      "Aldric saved for half 2 damage 12 → 10 of 12 hp",
      "Mirel failed to save 4 damage 6 → 2 of 6 hp",
    ]);
    await showTab(gm, "Chat");
    await snap(gm, "breath");
  });

  test("with no map, in a tie", async () => {
    const world = starterWorld();
    const sides = { Aldric: "friendly", Brenna: "friendly", Goblin: "hostile", "Goblin Chief": "hostile" };
    const combatants = Object.entries(sides).map(([name, side]) => ({
      _id: idFor(name),
      actorId: idFor(name),
      system: { side },
    }));
    const combats = [{ _id: FIGHT, active: true, round: 0, turn: null, combatants }];
    table = await openTable({ generation, world: { ...world, scenes: [], combats } });
    const gm = await joinAsGm(table);
    await beginWith(gm, { friendly: 2, hostile: 2 });
    await pressInTracker(gm, "Mob attack: Foes");
    await loadDice(gm, [...faces(20, [20, 1]), [6, 5]]);
    await roll(gm);
    await eventually(() => talliesOn(gm)).toEqual([
      "Aldric 1 attack 1 hit 5 damage 12 → 7 of 12 hp",
      "Brenna 1 attack 0 hits",
    ]);
    expect(await lastCard(gm).textContent()).toContain("Mob attack");
  });

  test.each([
    ["warbands", warbandsWorld],
    ["asu", asuWorld],
    ["labyrinth", () => ({ ...starterWorld(), settings: { "affray.preset": "labyrinth" } })],
    ["south-house", () => ({ ...starterWorld(), settings: { "affray.preset": "south-house" } })],
  ])("under %s", async (preset, world) => {
    table = await openTable({ generation, world: world() });
    const gm = await joinAsGm(table);
    expect(await act(gm, { kind: "begin", combat: FIGHT })).toBe(true);
    await pressInTracker(gm, "Mob attack: Foes");
    await dialog(gm).locator("[name=split]").selectOption("Evenly");
    for (const count of await dialog(gm).getByLabel("How many attack").all())
      await count.fill((await count.getAttribute("max")) ?? "");
    await snap(gm, `dialog-${preset}`);
    await loadDice(gm, faces(preset === "warbands" ? 100 : 20, [10, 10, 10, 10]));
    await roll(gm);
    await eventually(async () => (await talliesOn(gm)).length).toBeGreaterThanOrEqual(4);
    await showTab(gm, "Chat");
    if (preset === "warbands") await lastCard(gm).getByRole("button", { name: "Dodge" }).first().waitFor();
    await snap(gm, `card-${preset}`);
  });
});
