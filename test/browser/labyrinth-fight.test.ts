import type { Locator, Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { CHIEF, GOBLIN, goblin, idFor, item, PARTY, starterWorld, token } from "../../sandbox/world/index";
import {
  attackFromSheet,
  beginWith,
  closeSheet,
  eventually,
  FIGHT,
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
  warnings,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const d6 = (...faces: number[]) => faces.map((face) => [6, face] as const);
const press = (within: Locator, name: string) => within.getByRole("button", { name, exact: true }).click();
const dialogOn = (page: Page) => page.getByRole("dialog").last();
const says = (where: Locator, text: string) => eventually(() => where.textContent()).toContain(text);
const rowOf = (page: Page, name: string) => tracker(page).locator(".combatant", { hasText: name });

async function dragSquares(page: Page, name: string, across: number) {
  const box = await tokenOf(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not on the map`);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across * box.width, y, { steps: 4 });
  await page.mouse.up();
  await eventually(async () => (await tokenOf(page, name).boundingBox())?.x).toBeCloseTo(
    box.x + across * box.width,
    -1,
  );
}

eachPose("a Labyrinth fight", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  async function sitDown(world: ReturnType<typeof starterWorld>) {
    table = await openTable({ generation, world });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await read(gm, `game.settings.set("affray", "preset", "labyrinth").then(() => 0)`);
    await eventually(() => read(alice, `game.settings.get("affray", "preset")`)).toBe("labyrinth");
    return { gm, alice };
  }

  test("labyrinth/actions: surprise, a charge, a lost spell, leave, flight, pursuit and contact", async () => {
    const lurker = token(GOBLIN, [5, 8], { name: "Lurker", hp: 4, hidden: true });
    const { gm, alice } = await sitDown(starterWorld([goblin(1, [11, 6], 9), goblin(2, [5, 7], 9), lurker]));
    const sheet = sheetOn(alice);
    async function newRound(number: number) {
      await pressInTracker(gm, "Next: Foes");
      await says(tracker(gm), "Next round");
      await pressInTracker(gm, "Next round");
      await eventually(() => phaseOn(alice)).toBe(`Round ${number} To act, in any order: Party`);
    }

    await loadDice(gm, d6(3, 2));
    await pressInTracker(gm, "Check surprise and begin");
    await eventually(() => phaseOn(alice)).toBe("Surprise round To act, in any order: Party");
    await pressInTracker(alice, "Declare an action: Aldric");
    await dialogOn(alice)
      .getByRole("radio", { name: /^Run away 60 ft/ })
      .check();
    await snap(alice, "turn-dialog");
    await dialogOn(alice)
      .getByRole("radio", { name: /^Charge 20 ft/ })
      .check();
    await press(dialogOn(alice), "Declare");
    await says(rowOf(gm, "Aldric"), "Charge, 20 ft");
    await dragSquares(alice, "Aldric", 2);
    await loadDice(alice, [
      [20, 17],
      [8, 1],
    ]);
    await attackFromSheet(alice, "Aldric", "Sword", "Goblin 1");
    await says(lastCard(gm, "Aldric hits Goblin 1"), "+1 charge");
    await says(rowOf(gm, "Aldric"), "Attacked");
    await snap(gm, "turn-tracker");
    await closeSheet(alice);

    await loadDice(gm, d6(4, 1));
    await pressInTracker(gm, "Next round");
    await loadDice(alice, d6(4, 5));
    await pressInTracker(alice, "Roll initiative as Aldric");
    await eventually(() => phaseOn(alice)).toBe("Round 1 To act, in any order: Party");
    await says(lastCard(gm), "Party, again to break a tie");
    expect(await rowOf(gm, "Aldric").textContent()).not.toContain("Charge");

    await showTab(alice, "Chat");
    await tokenOf(alice, "Goblin 2").hover();
    await alice.keyboard.press("t");
    await tokenOf(alice, "Mirel").dblclick();
    await press(sheet, "Spells & abilities");
    await press(sheet, "Use Magic Missile");
    await says(lastCard(alice), "Goblin 2 gets a free attack on Mirel with Spear");
    await says(lastCard(gm), "Lurker gets a free attack");
    await says(sheet.locator(".spell-slots"), "0 of 1");
    expect(await lastCard(alice).textContent()).not.toMatch(/Lurker|Attack|Pass|Go ahead/);
    await showTab(gm, "Chat");
    await snap(gm, "free-attacks-gm");
    await snap(alice, "free-attacks-player");
    await press(lastCard(gm).locator(".line", { hasText: "Lurker" }), "Pass");
    await loadDice(gm, [
      [20, 18],
      [6, 2],
    ]);
    await press(lastCard(gm, "begins to cast").locator(".line", { hasText: "Goblin 2" }), "Attack");
    await says(lastCard(alice), "Mirel loses the spell");
    await eventually(() => stateOf(gm, "Mirel")).toBe("4");
    expect(await stateOf(gm, "Goblin 2")).toBe("9");

    await newRound(2);
    await press(sheet, "One more at level 1");
    await says(sheet.locator(".spell-slots"), "1 of 1");
    await press(sheet, "Use Magic Missile");
    await says(lastCard(gm), "begins to cast");
    await loadDice(gm, [
      [20, 2],
      [20, 3],
      [6, 3],
    ]);
    await pressOnCard(gm, "begins to cast", "All attack");
    await eventually(() => stateOf(gm, "Goblin 2")).toBe("5");
    await says(lastCard(alice), "Mirel casts Magic Missile");
    expect(await alice.locator("#chat").textContent()).not.toContain("Lurker");

    await newRound(3);
    await press(sheet, "Actions");
    await press(sheet, "5 ft step");
    await says(lastCard(alice), "Mirel steps 5 ft");
    await snap(alice, "turn-panel");
    await loadDice(alice, [
      [20, 19],
      [4, 1],
    ]);
    await press(sheet, "Throw Dagger");
    await says(dialogOn(alice), "after a 5 ft step this turn. (Five-foot step: labyrinth/five-foot-step)");
    await press(dialogOn(alice), "Yes");
    await pressOnCard(gm, "cannot shoot or throw", "Allow");
    await eventually(() => stateOf(gm, "Goblin 2")).toBe("4");
    await closeSheet(alice);
    await dragSquares(alice, "Mirel", -3);
    await showTab(gm, "Combat");
    await says(rowOf(gm, "Mirel"), "Moved 15 ft of 5 allowed");

    await tokenOf(alice, "Aldric").dblclick();
    await press(sheet, "Actions");
    await press(sheet, "Run away");
    await says(sheet, "Thrown away: Shield");
    await loadDice(gm, [
      [20, 12],
      [6, 3],
    ]);
    await pressOnCard(gm, "Aldric turns to run", "Attack");
    await says(lastCard(gm, "Goblin 1 hits Aldric"), "+2 from behind");
    await says(lastCard(gm), "against AC 5");
    await says(lastCard(alice), "Aldric runs away, up to 60 ft");
    await snap(alice, "flight");
    await closeSheet(alice);

    await pressInTracker(gm, "Start a pursuit");
    expect(await gm.getByLabel("Aldric: Flees").isChecked()).toBe(true);
    await press(dialogOn(gm), "Run");
    await loadDice(alice, d6(1, 1));
    await pressOnCard(alice, "Roll to flee", "Roll to flee");
    await says(lastCard(gm), "have yet to roll");
    await loadDice(gm, d6(6, 6));
    await pressOnCard(gm, "Roll to pursue", "Roll to pursue");
    await says(alice.locator("#chat"), "Contact!");
    await eventually(() => phaseOn(gm)).toBe("Round 1: initiative To roll: Party");
    expect(await read(gm, "game.combat.id")).not.toBe(FIGHT);

    await tokenOf(alice, "Aldric").dblclick();
    await press(sheet, "Pick up");
    await eventually(() => sheet.locator(".dropped-item").count()).toBe(0);
    expect([...(await warnings(gm)), ...(await warnings(alice))]).toEqual([]);
  });

  test("labyrinth/casting-in-melee: with no map the player says who is near, and a wand runs out", async () => {
    const world = starterWorld([]);
    const wand = item("gear", "Wand", "aura", { charges: 1 });
    const fighters = [PARTY.mirel, PARTY.aldric, CHIEF, GOBLIN];
    const combatants = fighters.map(({ _id }, index) => ({
      _id,
      actorId: _id,
      system: { side: index < 2 ? "friendly" : "hostile" },
    }));
    const { gm, alice } = await sitDown({
      ...world,
      scenes: world.scenes.map((scene) => ({ ...scene, tokens: [] })),
      combats: world.combats.map((combat) => ({ ...combat, combatants })),
    });
    const actor = (name: string) => `game.actors.get("${idFor(name)}")`;
    const asleep = () =>
      read(gm, `[${actor("Goblin Chief")}, ${actor("Goblin")}].map((one) => one.statuses.has("asleep"))`);
    const sheet = alice.locator(".affray-sheet.character");
    await beginWith(gm, { friendly: 4, hostile: 1 });
    await showTab(alice, "Chat");
    await read(alice, `${actor("Mirel")}.createEmbeddedDocuments("Item", [${JSON.stringify(wand)}]).then(() => 0)`);
    await read(alice, `${actor("Mirel")}.sheet.render({ force: true }).then(() => 0)`);

    await press(sheet, "Wand");
    await sheetOn(alice).getByLabel("Sets status").selectOption("Asleep");
    await says(sheet, "Asleep · charges: 1");
    await sheetOn(alice).getByLabel("Save against").selectOption("Wands");
    await says(sheet, "Asleep · save negates · charges: 1");
    await snap(alice, "wand-sheet");
    await alice.locator(".affray-sheet:not(.character) [data-action=close]").click();

    await press(sheet, "Spells & abilities");
    await press(sheet, "Use Magic Missile");
    await dialogOn(alice).getByLabel("Target").selectOption("Goblin Chief");
    await dialogOn(alice).locator("[name=engaged]").last().check();
    await snap(alice, "use-dialog");
    await press(dialogOn(alice), "Use");
    await says(lastCard(gm), "Goblin Chief gets a free attack");
    await loadDice(gm, d6(2));
    await pressOnCard(gm, "begins to cast", "Pass");
    await eventually(() => read(gm, `${actor("Goblin Chief")}.system.hp.value`)).toBe(8);
    await pressOnCard(gm, "Mirel casts", "Undo");
    await eventually(() => lastCard(gm, "begins to cast").getByRole("button", { name: "Pass" }).count()).toBe(1);
    await pressOnCard(gm, "begins to cast", "Undo");
    await says(sheet.locator(".spell-slots"), "1 of 1");

    await press(sheet, "Inventory");
    await sheet.getByRole("button", { name: "Use Wand" }).click({ modifiers: ["Shift"] });
    await dialogOn(alice).getByLabel("Target").selectOption("Goblin Chief");
    await dialogOn(alice).getByRole("checkbox", { name: "Goblin", exact: true }).check();
    await loadDice(gm, [
      [20, 20],
      [20, 2],
    ]);
    await press(dialogOn(alice), "Use");
    await eventually(asleep).toEqual([false, true]);
    await says(sheet, "charges: 0");
    await press(sheet, "Use Wand");
    await eventually(async () => (await warnings(alice)).join()).toContain("Wand has no charges left");
    await snap(alice, "wand-card");
    await pressOnCard(gm, "Mirel uses Wand", "Undo");
    await eventually(asleep).toEqual([false, false]);
    await says(sheet, "charges: 1");
  });
});
