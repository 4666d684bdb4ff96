import { AxeBuilder } from "@axe-core/playwright";
import { range } from "es-toolkit";
import type { Locator, Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import type { Source } from "../../sandbox/common/objects";
import { barrow, GOBLIN, idFor, item, ITEMS, monster, PARTY, starterWorld, token } from "../../sandbox/world/index";
import { beginWith, closeSheet, countGestures, eventually, joinAsGm, lastCard, phaseOn } from "./support/play";
import { read, sheetOn, showTab, snap, stateOf, tokenOf, tracker, writesOf } from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const HP = [3, 5, 2, 6, 4, 1, 7, 3, 3, 5, 2, 6, 4, 4, 1, 7, 5, 2, 3, 6];
const KEY = `14. Goblin Barracks

Straw pallets line the walls, and a pot of something grey hangs over the fire.

20 Goblins: AC 6 [13], HD 1-1, hp ${HP.join(", ")}, Att 1 × spear (1d6), THAC0 19 [0], MV 60' (20'), SV D14 W15 P16 B17 S18 (NH), ML 7, AL Chaotic, XP 5

Under a loose stone are 800 gp.`;

/** Typed text is not counted. On v13, each creature that is hurt or gains a status is a write of its own. */
const COSTS = {
  paste: [3, 2, 2],
  gather: [2, 2, 2],
  begin: [1, 2, 1],
  initiative: [2, 2, 1],
  "goblins attack": [2, 3, 1],
  "death save": [1, 2, 1],
  "next side": [1, 3, 1],
  "last death save": [1, 4, 1],
  "retainers attack": [2, 1, 1],
  spell: [5, 35, 1],
  "end of the round": [1, 2, 1],
  replace: [4, 7, 7],
  morale: [1, 2, 1],
  flight: [1, 18, 1],
  end: [2, 2, 2],
  award: [3, 3, 1],
} as const satisfies Record<string, [gestures: number, writesOnV13: number, writesOnV14: number]>;

const dialog = (page: Page) => page.locator(".affray-dialog");
const press = (within: Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).first().click();
const faces = (sides: number, face: number, count = 1) => range(count).map(() => [sides, face] as const);

function renamed(actor: Source, name: string): Source {
  return { ...actor, _id: idFor(name), name, prototypeToken: { ...(actor.prototypeToken as Source), name } };
}

function retainer(name: string): Source {
  const system = { role: "retainer", d20: { hitDice: "1", hp: { value: 6, max: 6 } } };
  const made = monster({ name, art: "thief", system, items: [ITEMS.shortBow] });
  const prototypeToken = { ...(made.prototypeToken as Source), actorLink: true, disposition: 1 };
  return { ...made, prototypeToken, ownership: { default: 0, [idFor("Alice")]: 3 } };
}

/** Six characters and four retainers at the west end of the barrow, with nobody to fight. */
function company() {
  const blast = item("spell", "Fire Ball", "fire", {
    effect: "damage",
    save: "spells",
    onSave: "half",
    d20: { formula: "4" },
  });
  const mirel = { ...PARTY.mirel, items: [...(PARTY.mirel.items as Source[]), blast] };
  const heroes = [
    ...Object.values({ ...PARTY, mirel }),
    renamed(PARTY.aldric, "Osric"),
    renamed(PARTY.brenna, "Ysolde"),
  ];
  const actors = [...heroes, ...["Col", "Dunn", "Edda", "Finn"].map(retainer)];
  const tokens = actors.map((actor, index) => token(actor, [7 - Math.floor(index / 5), 5 + (index % 5)]));
  return { ...starterWorld(), actors, scenes: [barrow(tokens)], combats: [] };
}

/** Runs axe on a part of the page in both themes. */
async function inspect(page: Page, name: string, selector: string): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await eventually(() => page.locator("body").getAttribute("class")).toContain(`theme-${colorScheme}`);
    await snap(page, `${name}-${colorScheme}`);
    const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect.soft(serious.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id} ${nodes[0]?.html}`)).toEqual([]);
  }
  expect(await page.locator(selector).first().innerText()).not.toContain("AFFRAY.");
}

/** What sticks out sideways from this box, or makes it scroll that way. */
function overflowing(box: Locator): Promise<string[]> {
  return box.evaluate((root) =>
    [root, ...root.querySelectorAll("*")]
      .filter((one) => one.getBoundingClientRect().right > root.getBoundingClientRect().right + 1)
      .map((one) => one.outerHTML.slice(0, 80))
      .concat(root.scrollWidth > root.clientWidth ? ["scrolls"] : []),
  );
}

eachPose("a whole evening", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test("from a pasted room key to shared experience", { timeout: 240_000 }, async () => {
    table = await openTable({ generation, world: company() });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    async function stage(name: keyof typeof COSTS, page: Page, play: () => Promise<unknown>): Promise<void> {
      const [allowed, v13, v14] = COSTS[name];
      const expected = generation === 13 ? v13 : v14;
      const gestures = await countGestures(page);
      const writes = await writesOf(table, async () => {
        const before = table.writes.length;
        await play();
        // On a busy machine a run of writes can pause for long enough to look finished.
        await expect.poll(() => table.writes.length - before, { timeout: 60_000 }).toBeGreaterThanOrEqual(expected);
      });
      expect.soft([await gestures(), writes.length], `${name}: ${writes.join()}`).toEqual([allowed, expected]);
    }
    const foesWith = (status: string) =>
      read(
        gm,
        `game.combat.combatants.filter(({ actor }) => actor.type === "npc" && actor.statuses.has("${status}")).length`,
      );

    await stage("paste", gm, async () => {
      await showTab(gm, "Actors");
      await press(gm.locator("#actors"), "Paste monsters");
      await gm.locator("#affray-paste-text:focus").waitFor();
      await gm.keyboard.insertText(KEY);
      await gm.getByText("Monsters: 1. Tokens: 20.").waitFor();
      await inspect(gm, "paste", "#affray-paste");
      await press(gm.locator("#affray-paste"), "Create");
      await eventually(() => read(gm, "canvas.tokens.controlled.map(({ actor }) => actor.system.hp.max)")).toEqual(HP);
    });

    await stage("gather", gm, async () => {
      await showTab(gm, "Combat");
      await press(tracker(gm), "Gather the tokens on the map");
      await eventually(() => tracker(gm).locator(".combatant").count()).toBe(30);
    });
    await snap(gm, "gathered");

    await loadDice(gm, faces(4, 4));
    await stage("begin", gm, () => press(tracker(gm), "Begin"));
    await loadDice(alice, faces(4, 1));
    await stage("initiative", alice, async () => {
      await showTab(alice, "Combat");
      await press(tracker(alice), /^Roll initiative/);
      await eventually(() => phaseOn(gm)).toBe("Round 1 To act, in any order: Foes");
    });

    await stage("goblins attack", gm, async () => {
      await press(tracker(gm), "Mob attack: Foes");
      await dialog(gm).locator("output").waitFor();
      await inspect(gm, "mob", ".affray-dialog");
      await dialog(gm).getByLabel("How many on Aldric").fill("12");
      await dialog(gm).getByLabel("How many on Brenna").fill("8");
      await loadDice(gm, [...faces(20, 20, 20), ...faces(6, 1, 20)]);
      await press(dialog(gm), "Roll");
      await eventually(() => stateOf(alice, "Aldric")).toMatch(/dying|dead/);
    });
    // His constitution gives him two death saves.
    await loadDice(alice, faces(20, 1, 2));
    await stage("death save", alice, () => press(tracker(alice), "Death save: Aldric"));
    await stage("next side", gm, () => press(tracker(gm), "Next: Party"));
    await stage("last death save", alice, () => press(tracker(alice), "Death save: Aldric"));
    await eventually(() => stateOf(gm, "Aldric")).toBe("0 dead");
    await inspect(gm, "tracker-gm", "#sidebar #combat");

    await stage("retainers attack", alice, async () => {
      await press(tracker(alice), "Mob attack: Party");
      await dialog(alice).locator("output").waitFor();
      await snap(alice, "mob-player");
      await loadDice(alice, faces(20, 1, 4));
      await press(dialog(alice), "Roll");
      await eventually(() => lastCard(gm).textContent()).toContain("Col");
    });
    await inspect(alice, "tracker-player", "#sidebar #combat");

    await loadDice(gm, faces(20, 1, 20));
    await stage("spell", alice, async () => {
      await tokenOf(alice, "Mirel").dblclick();
      await sheetOn(alice).locator("[data-tab=powers][data-action]").click();
      await sheetOn(alice).getByRole("button", { name: "Fire Ball" }).last().waitFor();
      await sheetOn(alice)
        .getByRole("button", { name: /(Use|Cast) Fire Ball/ })
        .click({ modifiers: ["Shift"] });
      await dialog(alice).locator("[name=target]").selectOption("Foes: all 20");
      await inspect(alice, "spell", ".affray-dialog");
      await press(dialog(alice), "Use");
      await lastCard(gm, "Fire Ball").waitFor({ state: "attached" });
    });
    await showTab(alice, "Chat");
    await snap(alice, "spell-card");
    await eventually(() => foesWith("dead")).toBe(HP.filter((hp) => hp <= 4).length);
    await closeSheet(alice);

    await stage("end of the round", gm, () => press(tracker(gm), "Next round"));

    await loadDice(alice, faces(6, 4, 30));
    await stage("replace", alice, async () => {
      const creator = alice.locator(".affray-creator");
      await tokenOf(alice, "Aldric").dblclick();
      await press(sheetOn(alice), "New character");
      await creator.getByRole("textbox", { name: "Name", exact: true }).fill("Hild");
      await alice.keyboard.press("Enter");
      await eventually(() => creator.getByRole("textbox", { name: "Strength" }).inputValue()).toBe("12");
      await inspect(alice, "creator", ".affray-creator");
      await press(creator, "Create character");
      await tracker(gm).locator("[data-side=friendly] .name", { hasText: "Hild" }).waitFor();
    });
    await snap(alice, "replaced");

    await loadDice(gm, faces(6, 6, 2));
    await stage("morale", gm, () => press(tracker(gm), "Check morale"));
    await snap(gm, "broken");
    await stage("flight", gm, async () => {
      await press(tracker(gm), "Flee");
      await eventually(() => foesWith("fleeing")).toBe(HP.filter((hp) => hp > 4).length);
    });
    await snap(gm, "fled");

    await stage("end", gm, async () => {
      await press(tracker(gm), "End the fight");
      await press(gm.getByRole("dialog"), "Yes");
      await lastCard(gm, "After the fight").waitFor({ state: "attached" });
    });
    await stage("award", gm, async () => {
      await showTab(gm, "Chat");
      await press(lastCard(gm, "After the fight"), /^Adjust|treasure/i);
      await dialog(gm).getByLabel("Treasure").fill("800");
      await inspect(gm, "spoils", ".affray-dialog");
      await press(dialog(gm), "Share out");
      await eventually(() => lastCard(alice).innerText()).toMatch(/900 XP and 800 gp shared out/);
    });
    await inspect(gm, "chat-gm", "#chat");
    await inspect(alice, "chat-player", "#chat");
  });

  test("with no map, and with reinforcements", async () => {
    table = await openTable({ generation, world: { ...company(), scenes: [] } });
    const gm = await joinAsGm(table);
    await showTab(gm, "Actors");
    await press(gm.locator("#actors"), "Paste monsters");
    await gm.getByLabel("Stat blocks").fill(KEY);
    await press(gm.locator("#affray-paste"), "Create");
    await gm.locator("#affray-paste").waitFor({ state: "detached" });
    await showTab(gm, "Combat");
    await press(tracker(gm), "Choose who fights");
    await dialog(gm).getByLabel("How many: Goblin").fill("3");
    await dialog(gm).getByLabel("Finn").uncheck();
    await inspect(gm, "muster", ".affray-dialog");
    await press(dialog(gm), "Add");
    await press(tracker(gm), "Begin");
    await eventually(() => phaseOn(gm)).toContain("Round 1");

    await press(tracker(gm), "Add to the fight");
    await dialog(gm).getByLabel("How many: Goblin").fill("1");
    await dialog(gm).getByLabel("Finn").check();
    await press(dialog(gm), "Add");
    await eventually(() => tracker(gm).locator("[data-side=friendly] .combatant").count()).toBe(10);
    expect(
      await read(gm, `game.actors.filter(({ folder }) => folder).map((one) => [one.name, one.system.hp.value])`),
    ).toEqual([3, 5, 2, 6].map((hp, index) => [`Goblin ${index + 1}`, hp]));
    expect(await tracker(gm).locator("[data-side=hostile] .combatant").count()).toBe(4);
    expect(await read(gm, "game.folders.size")).toBe(1);
    await snap(gm, "no-map");
  });

  test("200 combatants with very long names fit the sidebar", async () => {
    const long = "Grishnakhuzbadgundabadhobgoblinmarauderofthedeeps of the Nine Broken Teeth";
    const horde = range(196).map((index) =>
      token(GOBLIN, [index % 20, Math.floor(index / 20)], { name: `${long} ${index + 1}`, hp: 4 }),
    );
    const heroes = { ...PARTY, aldric: renamed(PARTY.aldric, `Sir ${long}`) };
    table = await openTable({ generation, world: starterWorld(horde, heroes) });
    const gm = await joinAsGm(table);
    await beginWith(gm, { friendly: 1, hostile: 4 });
    await showTab(gm, "Combat");
    await eventually(() => tracker(gm).locator(".combatant").count()).toBe(200);
    expect(await overflowing(tracker(gm))).toEqual([]);
    await press(tracker(gm), "Mob attack: Foes");
    await dialog(gm).getByLabel("How many on Sir").fill("30");
    await snap(gm, "long-tracker");
    expect(await overflowing(dialog(gm).locator("form"))).toEqual([]);
    await loadDice(gm, [[20, 20], ...faces(20, 1, 29)]);
    await press(dialog(gm), "Roll");
    await showTab(gm, "Chat");
    await lastCard(gm).locator("summary", { hasText: "30 attacks" }).click();
    await snap(gm, "long-card");
    expect(await overflowing(lastCard(gm))).toEqual([]);
  });
});
