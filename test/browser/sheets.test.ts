import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { idFor, monster, starterWorld } from "../../sandbox/world/index";
import { cards, eventually, joinAsGm, lastCard, read, ref, showTab, stateOf, tokenOf, warnings } from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const actor = (name: string) => `game.actors.getName(${JSON.stringify(name)})`;
const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });
const field = (within: Locator, name: string) => within.getByLabel(name, { exact: true });
const dialog = (page: Page) => page.locator("dialog[open]");
const acOn = (sheet: Locator) => () => sheet.locator(".armour-class .figure").innerText();

/** Opens the sheet of the document that an expression gives, alone on the screen. */
async function open(page: Page, document: string): Promise<Locator> {
  const others = `[...foundry.applications.instances.values()].filter((app) => app.document)`;
  await read(page, `Promise.all(${others}.map((app) => app.close())).then(() => null)`);
  const id = await read<string>(page, `${document}.sheet.render({ force: true }).then(({ id }) => id)`);
  return page.locator(`[id="${id}"]`);
}

/** Types into a field, and waits until the sheet has been drawn again. */
async function enter(sheet: Locator, label: string, text: string): Promise<void> {
  const input = await field(sheet, label).elementHandle();
  await field(sheet, label).fill(text);
  await field(sheet, label).press("Enter");
  await input.waitForElementState("hidden");
}

async function drop(page: Page, item: string, sheet: Locator): Promise<void> {
  await page.locator("#sidebar-tabs").getByRole("button", { name: "Items" }).click();
  await page.locator(`#items [data-entry-id="${idFor(item)}"]`).dragTo(sheet.locator(".masthead"));
}

eachPose("sheets", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  async function seat(world = starterWorld()): Promise<Page> {
    table = await openTable({ generation, world });
    return joinAsGm(table);
  }

  test("a new actor's token is linked and friendly as its role requires", async () => {
    const gm = await seat();
    const tokenFor = (name: string) => () =>
      read(gm, `(({ actorLink, disposition }) => [actorLink, disposition])(${actor(name)}.prototypeToken)`);
    await read(gm, `Actor.implementation.create({ name: "character", type: "character" }).then(Boolean)`);
    for (const role of ["retainer", "mercenary", "monster"]) {
      await read(
        gm,
        `Actor.implementation.create({ name: "${role}", type: "npc", system: { role: "${role}" } }).then(Boolean)`,
      );
    }
    expect(await tokenFor("character")()).toEqual([true, 1]);
    expect(await tokenFor("retainer")()).toEqual([true, 1]);
    expect(await tokenFor("mercenary")()).toEqual([false, 1]);
    expect(await tokenFor("monster")()).toEqual([false, -1]);

    await field(await open(gm, actor("monster")), "Role").selectOption("Retainer");
    await eventually(tokenFor("monster")).toEqual([true, 1]);
  });

  test("d20/armour-class: dropping, equipping and deleting armour change it", async () => {
    table = await openTable({ generation });
    const alice = await table.join("Alice");
    const sheet = await open(alice, actor("Mirel"));
    await eventually(acOn(sheet)).toBe("10");
    await drop(alice, "Plate mail", sheet);
    await eventually(acOn(sheet)).toBe("16");
    await button(sheet, "Equip Plate mail").click();
    await eventually(acOn(sheet)).toBe("10");
    await button(sheet, "Equip Plate mail").press("Enter");
    await eventually(acOn(sheet)).toBe("16");
    await button(sheet, "Delete Plate mail").click();
    await button(dialog(alice), "Yes").click();
    await eventually(acOn(sheet)).toBe("10");

    await button(sheet, "New armour").click();
    await enter(alice.locator(".affray.item"), "Armour bonus", "3");
    await eventually(acOn(sheet)).toBe("13");
  });

  test("a class is chosen from a list, edited as a table, and replaced only after asking", async () => {
    const gm = await seat();
    await read(gm, `Actor.implementation.create({ name: "Odo", type: "character" }).then(Boolean)`);
    const classes = () => read(gm, `${actor("Odo")}.itemTypes.class.map(({ name }) => name)`);
    await field(await open(gm, actor("Odo")), "Class").selectOption("B/X dwarf");
    await eventually(classes).toEqual(["Dwarf"]);

    const dwarf = await open(gm, `${actor("Odo")}.items.getName("Dwarf")`);
    await enter(dwarf, "Wands at level 1", "4");
    await enter(dwarf, "Spells a day at level 2", "2 1");
    await button(dwarf, "Add a level").click();
    const levels = `${actor("Odo")}.items.getName("Dwarf").system.d20.levels`;
    await eventually(() => read(gm, `[${levels}.length, ${levels}[1].slots]`)).toEqual([13, [2, 1]]);
    expect(await read(gm, `${actor("Odo")}.system.profile.d20.saves`)).toMatchObject({ death: 8, wands: 4 });

    await read(
      gm,
      `Item.implementation.create({ _id: "${idFor("Elf")}", name: "Elf", type: "class" }, { keepId: true }).then(Boolean)`,
    );
    await field(await open(gm, `game.items.getName("Elf")`), "Fill from a table…").selectOption("B/X elf");
    await eventually(() => read(gm, `game.items.getName("Elf").system.d20.cap`)).toBe(10);
    const sheet = await open(gm, actor("Odo"));
    await drop(gm, "Elf", sheet);
    await button(dialog(gm), "No").click();
    await drop(gm, "Elf", sheet);
    expect(await classes()).toEqual(["Dwarf"]);
    await button(dialog(gm), "Yes").click();
    await eventually(classes).toEqual(["Elf"]);
  });

  test("an Active Effect changes a score, and is not stored when the sheet is", async () => {
    const gm = await seat();
    const sheet = await open(gm, actor("Aldric"));
    const strength = () =>
      read(gm, `[${actor("Aldric")}._source, ${actor("Aldric")}].map((one) => one.system.d20.scores.str)`);
    await button(sheet, "Effects").click();
    await button(sheet, "Add bonus").click();
    await dialog(gm).getByLabel("Adds to").selectOption("Strength");
    await dialog(gm).getByLabel("Amount").fill("2");
    await button(dialog(gm), "Add").click();
    await eventually(() => button(sheet, "Attack with Sword").innerText()).toMatch(/\+3 to hit\s+1d8\+3/);

    await enter(sheet, "Alignment", "Neutral");
    await read(gm, `${actor("Aldric")}.sheet.submit()`);
    expect(await strength()).toEqual([16, 18]);
    expect(await field(sheet, "Strength").inputValue()).toBe("16");
    await button(sheet, "Apply Strength +2").click();
    await eventually(strength).toEqual([16, 16]);
  });

  test("one click rolls, and a modified click asks first", async () => {
    await seat();
    const bob = await table.join("Bob");
    const sheet = await open(bob, actor("Tamsin"));
    await loadDice(bob, [
      [20, 12],
      [20, 15],
      [20, 12],
      [20, 10],
      [6, 1],
    ]);
    await button(sheet, "Save against wands: 12").click();
    await lastCard(bob, "Tamsin fails to save against wands").waitFor();
    await button(sheet, "Dexterity check").click();
    await lastCard(bob, "Tamsin fails a Dexterity check").waitFor();

    await button(sheet, "Save against wands: 12").click({ modifiers: ["Alt"] });
    await dialog(bob).getByLabel("Against magic").uncheck();
    await dialog(bob).getByLabel("Who sees it").selectOption("The GM and me");
    await button(dialog(bob), "Roll").click();
    await lastCard(bob, "Tamsin saves against wands").waitFor();
    expect(await read(bob, `game.messages.contents.at(-1).whisper`)).toContain(idFor("Gamemaster"));

    await button(sheet, "Attack with Short bow").click({ modifiers: ["Shift"] });
    await dialog(bob).getByLabel("Target").selectOption("Goblin Chief");
    await dialog(bob).getByLabel("Situational bonus").fill("1000");
    await button(dialog(bob), "Roll").click();
    await dialog(bob).getByLabel("Situational bonus").fill("3");
    await dialog(bob).getByLabel("Damage bonus").fill("2");
    const preview = await dialog(bob).locator(".preview").innerText();
    expect(preview.replace(/\s+/g, " ")).toBe("To hit +5 +1 DEX +1 short range +3 situation Damage 1d6+2 +2 situation");
    await button(dialog(bob), "Roll").click();
    await eventually(() => stateOf(bob, "Goblin Chief")).toBe("8");
    expect(await cards(bob).count()).toBe(4);
  });

  test("a thrown weapon, bare hands and a spell go to the user's target, and hidden foes are not offered", async () => {
    const gm = await seat();
    await read(gm, `fromUuidSync("${ref("Goblin 5")}").update({ hidden: true }).then(Boolean)`);
    const alice = await table.join("Alice");
    await tokenOf(alice, "Goblin Chief").hover();
    await alice.keyboard.press("t");
    const sheet = await open(alice, actor("Mirel"));
    await loadDice(alice, [
      [20, 15],
      [4, 2],
      [20, 15],
      [2, 2],
      [6, 3],
    ]);
    await button(sheet, "Throw Dagger").click();
    await eventually(() => stateOf(alice, "Goblin Chief")).toBe("9");
    await button(sheet, "Attack with bare hands").click();
    await eventually(() => stateOf(alice, "Goblin Chief")).toBe("8");

    await button(sheet, "Spells & abilities").click();
    await button(sheet, "Use Magic Missile").click({ modifiers: ["Shift"] });
    await dialog(alice).waitFor();
    const offered = await dialog(alice).locator("[name=target] option").allInnerTexts();
    expect(offered).toContain("Goblin 4");
    expect(offered).not.toContain("Goblin 5");
    await button(dialog(alice), "Use").click();
    await eventually(() => stateOf(alice, "Goblin Chief")).toBe("4");
  });

  test("agrimoor/morale-adjustment: the GM checks morale from a stat block", async () => {
    const gm = await seat();
    const sheet = await open(gm, `fromUuidSync("${ref("Goblin 1")}").actor`);
    await loadDice(gm, [
      [6, 3],
      [6, 3],
    ]);
    await button(sheet, "Check morale").click({ modifiers: ["Shift"] });
    await dialog(gm).getByLabel("−2").check();
    await button(dialog(gm), "Roll").click();
    await eventually(() => lastCard(gm).innerText()).toContain("morale breaks");
  });

  test("agrimoor/dying: hit points take totals, blows and cures, down to a death save", async () => {
    const gm = await seat();
    const bob = await table.join("Bob");
    const sheet = await open(bob, actor("Tamsin"));
    const state = () => stateOf(bob, "Tamsin");
    await enter(sheet, "Hit points", "-5");
    await enter(sheet, "Hit points", "+1");
    await eventually(state).toBe("2");
    await loadDice(bob, [
      [6, 2],
      [20, 20],
    ]);
    await button(sheet, "Use Potion of Healing").click();
    await eventually(state).toBe("5");
    await eventually(() => field(sheet, "Quantity of Potion of Healing").inputValue()).toBe("1");

    await field(sheet, "Alignment").fill("Chaotic");
    await read(gm, `${actor("Tamsin")}.modifyTokenAttribute("hp", -2, true).then(Boolean)`);
    await eventually(state).toBe("3");
    await field(sheet, "Alignment").press("Tab");
    await eventually(() => read(gm, `${actor("Tamsin")}.system.alignment`)).toBe("Chaotic");
    await eventually(() => field(sheet, "Hit points").inputValue()).toBe("3");

    await enter(sheet, "Hit points", "");
    expect(await field(sheet, "Hit points").inputValue()).toBe("6");
    await enter(sheet, "Hit points", "0");
    await button(sheet, "Roll death save").click();
    await eventually(state).toBe("0 stable");
    await eventually(() => sheet.locator(".state").innerText()).toBe("Stable\nWakes in 1 d");
  });

  test("a bad entry changes nothing, names its cause and blocks no other field", async () => {
    const gm = await seat();
    const refused = async (sheet: Locator, label: string, text: string, cause: string) => {
      const [shown, written] = [await field(sheet, label).inputValue(), table.writes.length];
      await enter(sheet, label, text);
      expect((await warnings(gm))[0]).toContain(cause);
      expect([await field(sheet, label).inputValue(), table.writes.length]).toEqual([shown, written]);
    };
    await refused(await open(gm, `game.items.getName("Sword")`), "Damage", "1d8+x", "“1d8+x” is not a dice formula");
    const goblin = await open(gm, actor("Goblin"));
    await refused(goblin, "Hit dice", "lots", "“lots” cannot be read as hit dice");
    await refused(goblin, "Morale", "13", "Morale must be a whole number from 2 to 12, not “13”");
    await refused(goblin, "Armour class", "1.5", "Armour class must be a whole number, not “1.5”");
    await refused(goblin, "Hit points", "9", "from 0 to 3");
    await refused(goblin, "Name", " ", "Name cannot be blank");
    await enter(goblin, "Hit dice", "3+1");
    expect(await field(goblin, "Attack bonus").getAttribute("placeholder")).toBe("+3");
  });

  test("unreadable or missing figures are explained, and can be put right", async () => {
    const world = starterWorld();
    world.actors.push(
      monster({ name: "Blob", art: "goblin", system: { d20: { hitDice: "varies" } } }),
      monster({ name: "Shade", art: "goblin", system: { d20: null } }),
    );
    const gm = await seat(world);
    const shade = await open(gm, actor("Shade"));
    expect(await shade.locator(".state").innerText()).toBe("Shade has no stats for this rule set.");
    const blob = await open(gm, actor("Blob"));
    expect(await blob.locator(".state").innerText()).toContain("“varies” cannot be read as hit dice");
    await enter(blob, "Hit dice", "2");
    expect(await field(blob, "Hit points").inputValue()).toBe("9");
  });

  test("markup in names stays text", async () => {
    const gm = await seat();
    const name = `"><u>Rex</u> & <img src=x>`;
    await enter(await open(gm, `${actor("Aldric")}.items.getName("Sword")`), "Name", name);
    const sheet = await open(gm, actor("Aldric"));
    await enter(sheet, "Name", name);
    expect(await field(sheet, "Name").inputValue()).toBe(name);
    await button(sheet, `Delete ${name}`).click();
    expect(await dialog(gm).innerText()).toContain(`Delete ${name}?`);
    await button(dialog(gm), "No").click();
    await button(sheet, `Attack with ${name}`).click({ modifiers: ["Shift"] });
    await eventually(() => dialog(gm).allInnerTexts()).toEqual([expect.stringContaining(`Attack with ${name}`)]);
    await enter(sheet, "Level", "<u>1</u>");
    expect((await warnings(gm))[0]).toContain("<u>1</u>");
    expect(await gm.locator("u, img[src=x]").count()).toBe(0);
  });

  test("d20/hit-dice: a monster rolls its hit points once, when it is put on the map", async () => {
    const world = starterWorld([]);
    world.actors.push(monster({ name: "King", art: "chief", system: { d20: { hitDice: "3", hp: { max: 15 } } } }));
    const gm = await seat(world);
    const place = (tokens: string) =>
      read<{ value: number; max: number }[]>(
        gm,
        `(async () => {
          const placed = await game.scenes.active.createEmbeddedDocuments("Token", await ${tokens});
          return placed.map((token) => token.actor.system.hp);
        })()`,
      );
    const copies = (name: string, count: number) =>
      `Promise.all(Array.from({ length: ${count} }, async () => (await ${actor(name)}.getTokenDocument()).toObject()))`;
    const base = structuredClone(table.snapshot().actors);

    const faces = Array.from({ length: 20 }, (_, index) => (index % 8) + 1);
    await loadDice(
      gm,
      faces.map((face) => [8, face]),
    );
    const rolled = faces.map((face) => Math.max(1, face - 1));
    expect(await place(copies("Goblin", 20))).toEqual(rolled.map((hp) => ({ value: hp, max: hp })));
    expect(await place(copies("King", 1))).toEqual([{ value: 15, max: 15 }]);

    const sixth = `game.scenes.active.tokens.find((token) => token.name === "Goblin" && token.actor.system.hp.max === 6)`;
    await enter(await open(gm, `${sixth}.actor`), "Hit points", "2");
    expect(await place(`[${sixth}.toObject()]`)).toEqual([{ value: 2, max: 6 }]);
    expect(table.snapshot().actors).toEqual(base);
  });

  test("limited permission shows a name and a portrait, and an observer can look but not touch", async () => {
    const gm = await seat();
    const alice = await table.join("Alice");
    const sheet = await open(alice, actor("Brenna"));
    const everything = async () => (await sheet.locator(".window-content").textContent())?.trim();
    const permit = (level: number) =>
      read(gm, `${actor("Brenna")}.update({ ownership: { default: ${level} } }).then(Boolean)`);
    expect(await everything()).toBe("Brenna");
    await permit(2);
    await button(sheet, "Spells & abilities").click();
    expect(await button(sheet, "Use Cure Light Wounds").isDisabled()).toBe(true);
    expect(await field(sheet, "Hit points").isDisabled()).toBe(true);
    await permit(1);
    await eventually(everything).toBe("Brenna");
  });

  test.each(["light", "dark"])("axe finds nothing serious in the %s theme", async (theme) => {
    const gm = await seat();
    await showTab(gm, "Settings");
    await gm.locator(`[data-theme=${theme}]`).click();
    await read(gm, `${actor("Mirel")}.modifyTokenAttribute("hp", -6, true).then(Boolean)`);
    const found: string[] = [];
    const audit = async (selector: string) => {
      const { violations } = await new AxeBuilder({ page: gm }).include(selector).analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      found.push(...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)));
    };
    for (const name of ["Dagger", "Mage"]) {
      await open(gm, `${actor("Mirel")}.items.getName("${name}")`);
      await audit(".affray-sheet");
    }
    for (const name of ["Mirel", "Goblin"]) {
      const sheet = await open(gm, actor(name));
      // Axe skips what is hidden, so every page is shown at once.
      await sheet.locator(".tab").evaluateAll((pages) => pages.forEach((page) => page.classList.add("active")));
      await audit(".affray-sheet");
    }
    await button(gm.locator(".affray-sheet"), "Attack with Spear").click({ modifiers: ["Shift"] });
    await dialog(gm).waitFor();
    await audit(".affray-dialog");
    expect(found).toEqual([]);
  });
});
