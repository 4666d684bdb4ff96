import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { blocks } from "../import/samples.json";
import {
  attackFromSheet,
  countGestures,
  eventually,
  joinAsGm,
  lastCard,
  read,
  sheetOn,
  showTab,
  snap,
  writesOf,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const KEY = `12. Flooded Guardroom

Water drips from the vault, and something has been gnawing the door.

4 Mire Imps: AC 6, HD 1-1, hp 3, 5, 2, 6, Att 1 × spear (1d6), MV 60' (20'), ML 7 (<img src=x> with chief)

Behind the barrels sleeps their pet.

Bog Drake: AC 4 [15], HD 3*, Att [2 × claw (1d4), 1 × bite (1d8)] or breath, MV 90' (30'), ML 9`;

const dialog = (page: Page) => page.locator("#affray-paste");
const row = (page: Page, name: string) => dialog(page).getByRole("group", { name, exact: true });
const status = (page: Page) => () => dialog(page).getByRole("status").textContent();
const text = (page: Page) => dialog(page).getByLabel("Stat blocks");
const press = (page: Page) => dialog(page).getByRole("button", { name: "Create" }).click();

async function paste(page: Page, words: string): Promise<void> {
  await showTab(page, "Actors");
  await page.getByRole("button", { name: "Paste monsters" }).click();
  await page.locator("#affray-paste-text:focus").waitFor();
  await page.keyboard.insertText(words);
}

async function create(page: Page): Promise<void> {
  await press(page);
  await dialog(page).waitFor({ state: "detached" });
}

function selected(page: Page) {
  return read<{ name: string; hp: number; hidden: boolean; linked: boolean; x: number; y: number }[]>(
    page,
    `canvas.tokens.controlled.map(({ document: { name, actor, hidden, actorLink, x, y } }) =>
      ({ name, hp: actor.system.hp.max, hidden, linked: actorLink, x, y }))`,
  );
}

/** The least distance between any two tokens, in pixels. */
function closest(page: Page): Promise<number> {
  return read(
    page,
    `Math.min(...canvas.scene.tokens.contents.flatMap((a, index, all) =>
      all.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y))))`,
  );
}

eachPose("pasting monsters", (generation) => {
  let table: Table;
  let gm: Page;
  beforeEach(async () => {
    table = await openTable({ generation });
    gm = await joinAsGm(table);
  });
  afterEach(() => table.close());

  test("a room key becomes actors and tokens that fight, and pasting it again adds only tokens", async () => {
    await paste(gm, KEY);
    const imps = row(gm, "Mire Imp");
    await eventually(() => imps.textContent()).toContain("6 [13]");
    expect(await imps.textContent()).toContain("Not read: ML: (<img src=x> with chief)");
    expect(await row(gm, "Bog Drake").textContent()).toContain("Breath has no dice");
    await imps.getByLabel("AC direction").selectOption("ascending");
    await eventually(() => imps.textContent()).toContain("13 [6]");
    for (const theme of ["dark", "light"]) {
      await read(
        gm,
        `document.body.classList.remove("theme-dark", "theme-light"), document.body.classList.add("theme-${theme}")`,
      );
      await snap(gm, `paste-${theme}`);
      const { violations } = await new AxeBuilder({ page: gm }).include("#affray-paste .window-content").analyze();
      expect(violations.map(({ id }) => id)).toEqual([]);
    }

    await loadDice(gm, [
      [8, 1],
      [8, 2],
      [8, 8],
    ]);
    expect(await writesOf(table, () => create(gm))).toEqual(["create Actor", "create Token"]);
    expect((await selected(gm)).map(({ name, hp, linked }) => [name, hp, linked])).toEqual([
      ["Mire Imp 1", 3, false],
      ["Mire Imp 2", 5, false],
      ["Mire Imp 3", 2, false],
      ["Mire Imp 4", 6, false],
      ["Bog Drake", 11, false],
    ]);
    expect(await read(gm, `game.actors.getName("Mire Imp").system.notes`)).toContain("hp 3, 5, 2, 6");
    await snap(gm, "placed");

    const gestures = await countGestures(gm);
    await paste(gm, KEY.slice(KEY.indexOf("Bog Drake")).replace(", MV", ",\nMV"));
    await eventually(() => dialog(gm).textContent()).toContain("pasted before");
    expect(await writesOf(table, () => create(gm))).toEqual(["create Token"]);
    // The tab, the button and Create. Inserted text presses no key.
    expect(await gestures()).toBe(3);
    expect(await closest(gm)).toBeGreaterThanOrEqual(await read<number>(gm, "canvas.scene.grid.size"));

    await loadDice(gm, [
      [20, 20],
      [8, 2],
    ]);
    await attackFromSheet(gm, "Bog Drake", "Bite", "Mire Imp 4");
    await eventually(() => read(gm, `canvas.scene.tokens.getName("Mire Imp 4").actor.system.hp.value`)).toBeLessThan(6);
    expect(await lastCard(gm).textContent()).toContain("Bite");
    expect(await sheetOn(gm).textContent()).toContain("Breath");
    await snap(gm, "sheet");

    const alice = await table.join("Alice");
    await showTab(alice, "Actors");
    expect(await alice.getByRole("button", { name: "Paste monsters" }).count()).toBe(0);
  });

  test("it says what is wrong, asks for what is missing, and converts on any grid", async () => {
    await read(gm, `game.settings.set("affray", "preset", "warbands")`);
    await paste(gm, "An empty room.");
    await eventually(status(gm)).toContain("No stat block");
    await read(
      gm,
      `(box => { box.value = "ab ".repeat(700000); box.hidden = true; box.dispatchEvent(new Event("input", { bubbles: true })); })(document.querySelector("#affray-paste-text"))`,
    );
    await eventually(status(gm)).toContain("over 2 MB");
    await read(gm, `Object.assign(document.querySelector("#affray-paste-text"), { value: "", hidden: false }).id`);
    await text(gm).fill(Array(1000).fill("Eft: AC 7, HD 1, ML 7").join(". "));
    await eventually(status(gm)).toContain("1000 tokens, and the limit is 200");
    await dialog(gm).getByRole("button", { name: "Next monsters" }).click();
    await eventually(() => dialog(gm).textContent()).toContain("21–40 of 1000");

    await text(gm).fill("5000 Efts: HD 2, hp 4, 9, Att bite (1d6), MV 90' (30'), ML 7\n\nNewt: AC 7, hp 2");
    await eventually(status(gm)).toContain("from 1 to 200");
    await row(gm, "Newt").getByRole("checkbox").uncheck();
    await row(gm, "Eft").getByLabel("Count").fill("3");
    await eventually(status(gm)).toContain("Enter its armour class");
    expect(await writesOf(table, () => press(gm))).toEqual([]);
    await snap(gm, "asking");
    await gm.keyboard.type("5 [14]");
    await eventually(status(gm)).toBe("Monsters: 1. Tokens: 3.");
    expect(await dialog(gm).textContent()).toMatch(/percentile chassis[^]*5 \[14\][^]*listed for 2 of the 3/);
    await dialog(gm).getByLabel("Hidden").check();
    await loadDice(gm, [
      [8, 8],
      [8, 7],
    ]);
    await gm.keyboard.press("Control+Enter");
    await dialog(gm).waitFor({ state: "detached" });
    expect(await selected(gm)).toMatchObject([40, 90, 150].map((hp) => ({ hp, hidden: true })));
    expect(await read(gm, `game.actors.getName("Eft").items.contents[0].system.percentile.damage`)).toBe("12");

    await read(gm, `game.settings.set("affray", "preset", "asu")`);
    for (const type of [0, 2, 4]) {
      await read(
        gm,
        `Scene.create({ name: "Fen", width: 3000, height: 3000, grid: { type: ${type}, size: 100 } }).then((scene) => scene.view()).then(Boolean)`,
      );
      await read(gm, `Hooks.callAll("canvasPan", canvas, { x: 600, y: 2400, scale: 1 })`);
      for (const round of [1, 2]) {
        await paste(gm, "7 Newts: AC 7, HD 2, Att bite (1d4), ML 7");
        await create(gm);
        expect(await read(gm, "canvas.scene.tokens.size")).toBe(7 * round);
      }
      expect(await closest(gm)).toBeGreaterThan(98);
      for (const { x, y } of await selected(gm)) expect(Math.hypot(x - 550, y - 2350)).toBeLessThan(350);
    }
    expect(
      await read(gm, `game.actors.filter(({ name }) => name === "Newt").map(({ system }) => system.classDie.hitDice)`),
    ).toEqual([2]);
  });

  test("every sample block makes an actor whose sheet has its figures and whose weapons roll", async () => {
    await paste(gm, blocks.map((block) => block.text).join("\n\n"));
    await dialog(gm).getByLabel("Place tokens").uncheck();
    expect(await writesOf(table, () => create(gm))).toEqual(["create Actor"]);
    const made = await read<{ figures: object; shown: string; rolled: boolean[] }[]>(
      gm,
      `(async () => {
        const made = [];
        for (const actor of game.actors.filter((one) => one.getFlag("affray", "pasted"))) {
          const { profile, morale } = actor.system;
          await actor.sheet.render({ force: true });
          const shown = actor.sheet.element.querySelector("[name='system.d20.hitDice']").value;
          await actor.sheet.close({ animate: false });
          const rolled = [];
          for (const { id } of actor.items.filter(({ type }) => type === "weapon")) {
            const attacks = [{ who: actor.uuid, weapon: id, aims: [{ target: null }] }];
            rolled.push(Boolean(await game.system.api.act({ kind: "attack", attacks })));
          }
          made.push({ figures: { ac: profile.d20.ac, speed: profile.speed, morale }, shown, rolled });
        }
        return made;
      })()`,
    );
    const printed = blocks.flatMap(({ monsters }) => monsters as Record<string, unknown>[]);
    expect(made).toMatchObject(
      printed.map(({ ac, speed, morale, hitDice, stars }) => ({
        figures: { ac, morale, ...(speed !== null && { speed }) },
        shown: `${hitDice}${"*".repeat(Number(stars))}`,
      })),
    );
    expect(new Set(made.flatMap(({ rolled }) => rolled))).toEqual(new Set([true]));
  });
});
