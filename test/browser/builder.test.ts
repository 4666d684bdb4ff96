import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { PRESETS } from "../../src/rules/ruleset/presets";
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
  read,
  sheetOn,
  showTab,
  snap,
  stateOf,
  tracker,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const builder = (gm: Page) => gm.locator("#affray-builder");
const button = (gm: Page, name: string | RegExp) => builder(gm).getByRole("button", { name, exact: true });
const menu = (gm: Page, name: string) => builder(gm).getByRole("combobox", { name, exact: true });
const extra = (gm: Page, id: string) => builder(gm).locator(`[name=extra][value="${id}"]`);
const seconds = (gm: Page) => builder(gm).getByLabel("Seconds in a round");
const textOf = (gm: Page, selector: string) => () => builder(gm).locator(selector).innerText();
const setting = (page: Page, key: string) => read(page, `game.settings.get("affray", "${key}")`);

async function openBuilder(gm: Page): Promise<void> {
  await showTab(gm, "Settings");
  await gm.getByRole("button", { name: "Rule-set builder" }).click();
  await builder(gm).waitFor();
}

async function save(gm: Page): Promise<unknown> {
  await button(gm, "Save").click();
  await builder(gm).waitFor({ state: "detached" });
  return setting(gm, "preset");
}

async function importText(gm: Page, name: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), button(gm, "Import").click()]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
}

eachPose("the rule-set builder", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  async function seat(): Promise<Page> {
    table = await openTable({ generation });
    const gm = await joinAsGm(table);
    await gm.setViewportSize({ width: 1366, height: 768 });
    return gm;
  }

  test("mixes house rules, posts them, and loses nothing on the way back to a preset", async () => {
    const gm = await seat();
    const alice = await table.join("Alice");
    await read(alice, `game.actors.getName("Aldric").sheet.render({ force: true }).then(Boolean)`);
    await beginWith(gm, { friendly: 4, hostile: 1 });
    await openBuilder(gm);
    await snap(gm, "builder");
    expect(await save(gm)).toBe("agrimoor");

    await openBuilder(gm);
    await menu(gm, "Surprised on").selectOption("7");
    await eventually(textOf(gm, ".reading")).toContain("2d6 show 7 or less");
    await menu(gm, "Surprise").selectOption("labyrinth/surprise");
    await menu(gm, "Armour class").selectOption("descending");
    await extra(gm, "labyrinth/pursuit").press("Space");
    await eventually(textOf(gm, ".reading")).toContain("Both sides roll their distance");
    expect(await read(gm, "document.activeElement.value")).toBe("labyrinth/pursuit");
    await seconds(gm).fill("0");
    await eventually(textOf(gm, ".problems")).toContain("from 1 to 600");
    expect(await button(gm, "Save").isDisabled()).toBe(true);
    await seconds(gm).fill("6");
    await button(gm, "Post for the players").click();
    await showTab(alice, "Chat");
    await eventually(() => lastCard(alice).innerText()).toMatch(/Proposed rules.*6 s.*1 or 2 on 1d6.*descending/s);
    await snap(alice, "posted");
    expect(await save(gm)).toBe("custom");
    expect(await read(gm, `game.combats.get("${FIGHT}").system.ruleset`)).toEqual(PRESETS.agrimoor);
    await read(gm, `game.combats.get("${FIGHT}").delete().then(Boolean)`);

    await eventually(() => alice.locator(".armour-class .figure").innerText()).toBe("4");
    expect(await alice.locator(".attack-bonus").innerText()).toMatch(/THAC0\s+19/);

    const house = await setting(gm, "customRuleset");
    await openBuilder(gm);
    await button(gm, "Labyrinth").click();
    expect(await save(gm)).toBe("labyrinth");
    expect(await setting(gm, "customRuleset")).toEqual(house);
    await read(gm, `game.actors.getName("Goblin").sheet.render({ force: true }).then(Boolean)`);
    const armourClass = gm.locator(".affray-sheet").getByLabel("Armour class", { exact: true });
    await armourClass.fill("2");
    await armourClass.press("Enter");
    await eventually(() => read(gm, `game.actors.getName("Goblin").system.profile.d20.ac`)).toBe(17);

    await openBuilder(gm);
    await button(gm, "Our own house rules").click();
    await menu(gm, "Surprise").selectOption("agrimoor/surprise");
    expect(await menu(gm, "Surprised on").inputValue()).toBe("7");
    await eventually(textOf(gm, ".standing")).toContain("replaces your earlier house rules");
    await menu(gm, "Armour class").selectOption("ascending");
    expect(await save(gm)).toBe("custom");
    await eventually(() => alice.locator(".armour-class .figure").innerText()).toBe("15");
  });

  test("core/mixing: explains a clash, mends it, and plays Agrimoor with South House initiative and Labyrinth actions", async () => {
    const gm = await seat();
    await gm.setViewportSize({ width: 1440, height: 900 });
    const alice = await table.join("Alice");
    await openBuilder(gm);
    await menu(gm, "Initiative").selectOption("south-house/initiative");
    await extra(gm, "labyrinth/actions").check();
    await extra(gm, "warbands/knife-in-the-dark").check();
    await eventually(textOf(gm, ".problems")).toMatch(/knife in the dark.*cannot work.*d20/is);
    await snap(gm, "clash");
    expect(await button(gm, "Save").isDisabled()).toBe(true);
    await button(gm, /^Leave out/).click();
    await builder(gm).locator(".problems").waitFor({ state: "detached" });
    expect(await save(gm)).toBe("custom");
    expect(await setting(gm, "customRuleset")).toMatchObject({
      initiative: "south-house/initiative",
      extras: [...PRESETS.agrimoor.extras, "labyrinth/actions"],
    });

    const d20s = (page: Page, ...faces: number[]) =>
      loadDice(
        page,
        faces.map((face) => [20, face] as const),
      );
    await d20s(gm, 5, 5, 5);
    await pressInTracker(gm, "Begin");
    await d20s(alice, 20, 1);
    await pressInTracker(alice, "Roll initiative as Aldric");
    // The list is sorted anew once his roll is in.
    await tracker(alice).getByRole("button", { name: "Roll initiative as Aldric" }).waitFor({ state: "detached" });
    await pressInTracker(alice, "Roll initiative as Mirel");
    await tracker(alice).getByRole("button", { name: "End turn: Aldric" }).first().waitFor();
    await snap(alice, "mix-begun");

    await loadDice(alice, [
      [20, 17],
      [8, 4],
    ]);
    await attackFromSheet(alice, "Aldric", "Sword", "Goblin 1");
    await eventually(() => stateOf(gm, "Goblin 1")).toBe("0 dead");
    await sheetOn(alice).getByRole("button", { name: "Actions" }).click();
    await sheetOn(alice).getByRole("button", { name: /^Run/ }).click();
    const objection = alice.getByRole("dialog").filter({ hasText: "labyrinth/actions" });
    await objection.getByRole("button", { name: "No" }).click();
    await closeSheet(alice);
    await pressInTracker(alice, "End turn: Aldric");

    for (let presses = 0; !(await phaseOn(gm)).startsWith("Round 2"); presses++) {
      expect(presses).toBeLessThan(10);
      const before = await read(gm, "game.combat.system.revision");
      await loadDice(gm, [
        [6, 1],
        [6, 1],
      ]);
      await tracker(gm).locator(".steps .primary").click();
      await eventually(() => read(gm, "game.combat.system.revision")).not.toBe(before);
      await read(gm, "ui.combat.render().then(Boolean)");
    }
    // The order stands from round to round.
    await tracker(alice).getByRole("button", { name: "End turn: Aldric" }).first().waitFor();
    await loadDice(alice, [
      [20, 17],
      [8, 4],
    ]);
    await attackFromSheet(alice, "Aldric", "Sword", "Goblin 2");
    await eventually(() => stateOf(gm, "Goblin 2")).toBe("0 dead");
  });

  test("mends broken rules, exports them, and imports only a good file", async () => {
    const gm = await seat();
    const broken = { ...PRESETS.agrimoor, dying: "gone/wounds", extras: ["gone/flanking"], roundSeconds: 12 };
    await read(gm, `game.settings.set("affray", "customRuleset", ${JSON.stringify(broken)})`);
    await read(gm, `game.settings.set("affray", "preset", "custom")`);
    await openBuilder(gm);
    expect(await textOf(gm, ".problems")()).toContain("There is no part called “gone/wounds”");
    for (const theme of ["light", "dark"] as const) {
      await gm.emulateMedia({ colorScheme: theme });
      await gm.locator(`body.theme-${theme}`).waitFor();
      await snap(gm, `problems-${theme}`);
      const { violations } = await new AxeBuilder({ page: gm }).include("#affray-builder .window-content").analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    }
    await button(gm, /^Use Dead at zero/).press("Enter");
    await eventually(() => read(gm, "document.activeElement.textContent")).toBe("Leave out gone/flanking");
    await gm.keyboard.press("Enter");
    await builder(gm).locator(".problems").waitFor({ state: "detached" });

    const [download] = await Promise.all([gm.waitForEvent("download"), button(gm, "Export").click()]);
    const exported = await readFile(await download.path(), "utf8");
    const mended = { ...broken, dying: "core/dead-at-zero", extras: [] };
    expect([download.suggestedFilename(), JSON.parse(exported)]).toEqual(["affray-house-rules.json", mended]);

    await button(gm, "Labyrinth").click();
    await importText(gm, "<b>.json", exported.replace("core/dead-at-zero", "agrimoor/dieing"));
    await eventually(textOf(gm, ".problems")).toMatch(
      /<b>\.json was not imported.*dying .*nearest is “agrimoor\/dying”/s,
    );
    await snap(gm, "rejected");
    expect(await button(gm, "Labyrinth").getAttribute("aria-pressed")).toBe("true");
    await importText(gm, "ours.json", `\uFEFF${exported.replaceAll("\n", "\r\n")}`);
    await eventually(() => seconds(gm).inputValue()).toBe("12");
    expect(await setting(gm, "customRuleset")).toEqual(broken);
    expect(await save(gm)).toBe("custom");
    expect(await setting(gm, "customRuleset")).toEqual(mended);
  });
});
