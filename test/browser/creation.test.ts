import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { character, idFor, starterWorld } from "../../sandbox/world/index";
import {
  act,
  closeSheet,
  countGestures,
  eventually,
  joinAsGm,
  lastCard,
  pressOnCard,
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

const creator = (page: Page) => page.locator(".affray-creator");
const press = (within: Locator, name: string) => within.getByRole("button", { name, exact: true }).click();
const field = (page: Page, name: string) => creator(page).getByRole("textbox", { name, exact: true });
const slot = (page: Page, number: number) => page.locator(`#hotbar [data-slot="${number}"]`);
const threeD6 = (...faces: number[]) => faces.flatMap((face) => [face, face, face].map((one) => [6, one] as const));
const figuresOf = (page: Page, name: string) =>
  read(
    page,
    `((actor) => actor && { hp: actor.system.hp.max, ac: actor.system.profile.d20?.ac, gold: actor.system.gold,
      items: actor.items.map(({ name }) => name).join() })(game.actors.getName(${JSON.stringify(name)}))`,
  );

async function finish(page: Page): Promise<void> {
  await press(creator(page), "Create character");
  await creator(page).waitFor({ state: "detached" });
}

async function inspect(page: Page, name: string): Promise<void> {
  await showTab(page, "Settings");
  for (const theme of ["dark", "light"]) {
    await page.locator(`[data-theme=${theme}]`).click();
    await snap(page, `${name}-${theme}`);
    const { violations } = await new AxeBuilder({ page }).include(".affray-creator").analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
  }
  expect(await creator(page).innerText()).not.toContain("AFFRAY.");
}

eachPose("making characters", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test("one under each chassis", async () => {
    const world = { ...starterWorld(), combats: [] };
    world.actors.push(character({ name: "Blank", art: "thief", owner: "Alice" }));
    table = await openTable({ generation, world });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);

    await showTab(alice, "Actors");
    await loadDice(alice, threeD6(5, 3, 3, 3, 5, 2, 4));
    const gestures = await countGestures(alice);
    const writes = await writesOf(table, async () => {
      await press(alice.locator("#actors"), "New character");
      await field(alice, "Name").fill("Wat <b>Tyler</b>");
      await alice.keyboard.press("Enter");
      await eventually(() => field(alice, "Strength").inputValue()).toBe("15");
      await finish(alice);
    });
    expect([await gestures(), writes.length]).toEqual([3, generation === 14 ? 3 : 4]);
    expect(await figuresOf(gm, "Wat <b>Tyler</b>")).toMatchObject({ hp: 11, ac: 15, gold: 12 });
    expect(await lastCard(gm, "Scores for Wat <b>Tyler</b>").textContent()).toContain("Charisma");
    await snap(alice, "made");
    await closeSheet(alice);
    await press(alice.locator("#actors"), "New character");
    await eventually(() => warnings(alice)).toEqual([expect.stringContaining("Ask the GM for a blank character")]);

    await read(gm, `game.settings.set("affray", "preset", "asu").then(Boolean)`);
    await showTab(gm, "Actors");
    await press(gm.locator("#actors"), "New character");
    await field(gm, "Name").fill("Odo");
    await creator(gm).getByLabel("Player").selectOption("Bob");
    const scores = {
      Strength: "19",
      Intelligence: "16",
      Wisdom: "9",
      Dexterity: "9",
      Constitution: "13",
      Charisma: "9",
    };
    for (const [name, score] of Object.entries(scores)) await field(gm, name).fill(score);
    await press(creator(gm), "Create character");
    expect(await creator(gm).getByRole("alert").textContent()).toBe(
      "Strength must be a whole number from 3 to 18, not 19.",
    );
    await field(gm, "Strength").fill("8");
    await creator(gm).getByRole("radio", { name: "Evoker" }).check();
    await inspect(gm, "asu");
    await loadDice(gm, [[6, 2], [6, 5], ...threeD6(1)]);
    await finish(gm);
    expect(await figuresOf(gm, "Odo")).toMatchObject({ hp: 5, items: expect.stringMatching(/^Sage,.*Magic Missile$/) });
    expect(await read(gm, `game.actors.getName("Odo").testUserPermission(game.users.getName("Bob"), "OWNER")`)).toBe(
      true,
    );
    await closeSheet(gm);

    await read(gm, `game.settings.set("affray", "preset", "warbands").then(Boolean)`);
    await read(
      gm,
      `Actor.create({ name: "Torren", type: "character" }).then((one) => void one.sheet.render({ force: true }))`,
    );
    await snap(gm, "blank");
    await press(sheetOn(gm), "Make this character");
    await field(gm, "Strength").fill("70");
    await eventually(() => creator(gm).getByRole("status").textContent()).toBe("5 of 340 points left");
    await press(creator(gm), "Create character");
    expect(await creator(gm).getByRole("alert").textContent()).toContain("Still to share: 5");
    await inspect(gm, "warbands");
    await field(gm, "Dexterity").fill("60");
    await field(gm, "Stealth").fill("15");
    await finish(gm);
    expect(await figuresOf(gm, "Torren")).toMatchObject({ hp: 280, items: expect.stringMatching(/^Sword,/) });
    expect(await read(gm, `game.actors.getName("Torren").system.percentile.training`)).toMatchObject({
      melee: 30,
      stealth: 15,
    });
  });

  test("a player replaces the dead and goes up a level, which the GM undoes", async () => {
    const world = { ...starterWorld(), settings: { "affray.preset": "labyrinth" } };
    table = await openTable({ generation, world });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await act(gm, { kind: "harm", who: [ref("Aldric")], effect: "damage", amount: 50 });
    await tokenOf(alice, "Aldric").dblclick();
    await loadDice(alice, [...threeD6(3, 3, 5, 3, 5, 3), [6, 4], ...threeD6(2), [6, 3]]);
    await press(sheetOn(alice), "New character");
    await field(alice, "Name").fill("Hild");
    await press(creator(alice), "Roll 3d6 in order");
    await eventually(() => creator(alice).getByRole("radio", { name: "Cleric" }).isChecked()).toBe(true);
    await inspect(alice, "replacement");
    await finish(alice);
    expect(await figuresOf(alice, "Hild")).toMatchObject({ hp: 5, gold: 6 });
    expect(
      await read(
        alice,
        `[game.user.character.name, game.user.character.isOwner,
          ...["Aldric", "Hild"].map((name) => (({ x, y }) => x + " " + y)(canvas.scene.tokens.getName(name)))]`,
      ),
    ).toEqual(["Hild", true, "800 600", "800 600"]);

    await read(gm, `game.actors.getName("Hild").update({ "system.d20.xp": 1500 }).then(Boolean)`);
    await sheetOn(alice).locator(".banner .advancement").waitFor();
    await snap(alice, "due");
    await press(sheetOn(alice), "Go up to level 2");
    await eventually(() => figuresOf(gm, "Hild")).toMatchObject({ hp: 9 });
    expect(await lastCard(gm, "Hild is level 2").textContent()).toContain("Level 1 spells a day: 1, from 0");
    await showTab(alice, "Chat");
    await snap(alice, "risen");
    await pressOnCard(gm, "Hild is level 2", "Undo");
    await eventually(() => read(gm, `game.actors.getName("Hild").system.d20`)).toMatchObject({
      level: 1,
      hp: { value: 5, max: 5 },
    });
  });

  test("attacks and spells on the hotbar", async () => {
    table = await openTable({ generation, world: { ...starterWorld(), combats: [] } });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    const dagger = `game.actors.getName("Mirel").items.get("${idFor("Dagger")}")`;
    const name = 'Fang "});` ${1}';
    await read(alice, `${dagger}.update({ name: ${JSON.stringify(name)} }).then(Boolean)`);
    await tokenOf(alice, "Mirel").dblclick();
    const thrown = sheetOn(alice).locator("[data-attack-row]:has([data-thrown])");
    for (const number of [1, 2]) {
      await thrown.dragTo(slot(alice, number));
      await slot(alice, number).locator("img").waitFor();
    }
    await sheetOn(alice).locator("[data-tab=powers][data-action]").click();
    await sheetOn(alice).locator(".row", { hasText: "Magic Missile" }).dragTo(slot(alice, 3));
    await slot(alice, 3).locator("img").waitFor();
    expect(await read(alice, "game.macros.size")).toBe(2);
    await closeSheet(alice);
    await read(alice, `void Hooks.on("affray.attack", ({ command }) => (globalThis.made = command.attacks[0]))`);
    await alice.keyboard.press("2");
    await eventually(() => read(alice, "globalThis.made")).toMatchObject({ weapon: idFor("Dagger"), thrown: true });
    await tokenOf(alice, "Goblin Chief").hover();
    await alice.keyboard.press("t");
    await slot(alice, 3).click();
    await lastCard(gm, "Magic Missile").waitFor({ state: "attached" });
    await read(alice, `${dagger}.delete().then(Boolean)`);
    await slot(alice, 1).click();
    await eventually(() => warnings(alice)).toEqual([expect.stringContaining(`Mirel no longer has ${name}.`)]);

    await tokenOf(gm, "Goblin 1").dblclick();
    await sheetOn(gm).locator("[data-attack-row]").first().dragTo(slot(gm, 1));
    await slot(gm, 1).locator("img").waitFor();
    await closeSheet(gm);
    await gm.keyboard.press("Escape");
    await slot(gm, 1).click();
    await eventually(() => warnings(gm)).toEqual(["Select one token of Goblin to use Spear."]);
    await tokenOf(gm, "Goblin 3").click();
    await gm.keyboard.press("1");
    await eventually(() => read(gm, "game.messages.contents.at(-1).alias")).toBe("Goblin 3");
    await snap(gm, "hotbar");
  });
});
