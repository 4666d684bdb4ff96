import type { Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import { idFor } from "../../sandbox/world/index";
import {
  act,
  beginWith,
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
  tokenOf,
  warnings,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

const ALDRIC = `Actor.${idFor("Aldric")}`;
const dialogOn = (page: Page) => page.locator(".affray-dialog");
const press = (page: Page, name: string) => sheetOn(page).getByRole("button", { name, exact: true }).click();
const d6s = (page: Page, ...faces: number[]) =>
  loadDice(
    page,
    faces.map((face) => [6, face] as const),
  );

async function openFollowers(page: Page, name: string) {
  await tokenOf(page, name).dblclick();
  await sheetOn(page).locator("[data-action=tab][data-tab=followers]").click();
}

async function enter(page: Page, label: string, value: string) {
  const input = sheetOn(page).getByRole("textbox", { name: label, exact: true });
  await input.fill(value);
  await input.blur();
}

/** As in "npc retainer, linked, friendly, Alice". */
function standingOf(page: Page, name: string): Promise<string> {
  return read(
    page,
    `(({ actor, actorLink, disposition, combatant }) => [
      [actor.type, actor.system.role].join(" ").trim(),
      actorLink ? "linked" : "unlinked",
      disposition,
      combatant.system.side,
      ...game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")).map(({ name }) => name),
    ].join(", "))(fromUuidSync("${ref(name)}"))`,
  );
}

function belongingsOf(page: Page, name: string): Promise<unknown> {
  return read(
    page,
    `(({ system: { profile, hp, gold, notes, d20 }, items, effects }) => JSON.parse(JSON.stringify({
      figures: profile.d20, hp, gold, notes, xp: d20.xp, items: items.map(({ name }) => name), effects: effects.map(({ name }) => name),
    })))(fromUuidSync("${ref(name)}").actor)`,
  );
}

eachPose("followers", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test("agrimoor/hiring: one goblin of a crowd is hired, tested, promoted and dismissed, and it is all undone", async () => {
    table = await openTable({ generation });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    const expectGoblin = (standing: string) => eventually(() => standingOf(alice, "Goblin 3")).toBe(standing);
    const WILD = "npc monster, unlinked, -1, hostile";
    const HIRED = "npc retainer, linked, 1, friendly, Alice";
    await beginWith(gm, { friendly: 5, hostile: 2 });
    await act(gm, { kind: "harm", who: [ref("Goblin 3")], effect: "damage", amount: 2 });
    await d6s(gm, 1, 1);
    await tokenOf(gm, "Goblin 1").dblclick();
    await press(gm, "Hire");
    await dialogOn(gm).getByLabel("Employer").selectOption({ label: "Aldric" });
    await dialogOn(gm).getByRole("button", { name: "Make the offer" }).click();
    await lastCard(gm, "takes offence").waitFor();
    await closeSheet(gm);
    expect(await act(gm, { kind: "hire", who: ALDRIC, candidate: `Actor.${idFor("Goblin")}` })).toBe(false);
    const actors = await read(gm, "game.actors.size");
    const atFirst = await belongingsOf(gm, "Goblin 3");

    await openFollowers(alice, "Aldric");
    await sheetOn(alice).getByText("Ill will: −1 to hire").waitFor();
    await press(alice, "Hire");
    await dialogOn(alice).getByLabel("Candidate").selectOption({ label: "Goblin 3" });
    await dialogOn(alice).getByLabel("Generosity").fill("5");
    await dialogOn(alice).getByRole("button", { name: "Make the offer" }).click();
    await dialogOn(alice).getByText("Generosity must be a whole number from -2 to 2, not 5.").waitFor();
    await dialogOn(alice).getByLabel("Generosity").fill("2");
    await snap(alice, "hire-dialog");
    await d6s(alice, 3, 3, 5, 6);
    await dialogOn(alice).getByRole("button", { name: "Make the offer" }).click();
    await alice.getByRole("button", { name: "Yes" }).click();
    await pressOnCard(gm, "with generosity +2", "Allow");
    await expectGoblin(HIRED);
    expect(await lastCard(alice, "accepts gladly").textContent()).toContain("roll again");
    expect(await standingOf(alice, "Goblin 2")).toBe(WILD);
    expect(await belongingsOf(alice, "Goblin 3")).toEqual(atFirst);
    await sheetOn(alice).getByText("HD 1-1 · 3/5 hp · loyalty 8").waitFor();
    await snap(alice, "hired-player");

    await openFollowers(gm, "Aldric");
    await press(gm, "Clear ill will");
    await press(gm, "Check loyalty of Goblin 3");
    await dialogOn(gm).getByLabel("Adjustment").fill("-1");
    await d6s(gm, 4, 4);
    await dialogOn(gm).getByRole("button", { name: "Roll" }).click();
    await lastCard(gm, "loyalty fails").waitFor();
    expect(await lastCard(alice, "loyalty fails").count()).toBe(0);
    await press(gm, "Goblin 3");
    await sheetOn(gm).getByRole("combobox", { name: "Employer" }).waitFor();
    await snap(gm, "retainer-gm");

    await read(
      gm,
      `fromUuidSync("${ref("Goblin 3")}").actor.toggleStatusEffect("poison", { active: true }).then(Boolean)`,
    );
    await read(
      gm,
      `fromUuidSync("${ref("Goblin 3")}").actor.update({ system: { gold: 9, d20: { hitDice: "3", saveAs: "F7", xp: 40 } } }).then(Boolean)`,
    );
    const asRetainer = await belongingsOf(gm, "Goblin 3");
    await read(
      gm,
      `globalThis.fired = []; for (const hook of ["prePromote", "promote"]) Hooks.on("affray." + hook, () => void fired.push(hook))`,
    );
    await press(gm, "Promote");
    await expectGoblin("character, linked, 1, friendly, Alice");
    expect(await read(gm, "fired")).toEqual(["prePromote", "promote"]);
    expect(await belongingsOf(alice, "Goblin 3")).toEqual(asRetainer);
    await sheetOn(alice).getByText("No retainers.").waitFor();
    await pressOnCard(gm, "is now a player character", "Undo");
    await expectGoblin(HIRED);

    await press(alice, "Dismiss Goblin 3");
    await expectGoblin("npc retainer, linked, 0, neutral");
    await pressOnCard(gm, "accepts gladly", "Undo");
    await eventually(async () => (await warnings(gm)).join()).toContain("Undo the later card first");
    await pressOnCard(gm, "is dismissed", "Undo");
    await expectGoblin(HIRED);
    await pressOnCard(gm, "accepts gladly", "Undo");
    await expectGoblin(WILD);
    await eventually(() => read(alice, "game.actors.size")).toBe(actors);
    expect(await belongingsOf(alice, "Goblin 3")).toEqual(asRetainer);
    expect(
      await read(
        gm,
        `game.combats.get("${FIGHT}").combatants.contents.every(({ actorId }) => game.actors.has(actorId))`,
      ),
    ).toBe(true);
  });

  test("a dropped NPC, agrimoor/mercenary-morale, labyrinth/level-caps and labyrinth/stable: from the sheets", async () => {
    table = await openTable({ generation });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    const morale = () => read(gm, `fromUuidSync("${ref("Goblin Chief")}").actor.system.profile.morale`);
    const choose = (name: string, label: string) => sheetOn(gm).getByRole("combobox", { name }).selectOption({ label });

    const porter = () =>
      read(
        gm,
        `(({ ownership, prototypeToken, system }) => [ownership, prototypeToken.actorLink, prototypeToken.disposition, system.role])(game.actors.getName("Porter"))`,
      );
    await read(gm, `Actor.implementation.create({ name: "Porter", type: "npc" }).then(Boolean)`);
    const unhired = await porter();
    await openFollowers(gm, "Brenna");
    await showTab(gm, "Actors");
    await gm.locator("#sidebar").getByText("Porter").dragTo(sheetOn(gm));
    await d6s(gm, 4, 4, 6, 4);
    await dialogOn(gm).getByRole("button", { name: "Make the offer" }).click();
    await eventually(porter).toMatchObject([{ [idFor("Bob")]: 3 }, true, 1, "retainer"]);
    await pressOnCard(gm, "Porter accepts", "Undo");
    await eventually(porter).toEqual(unhired);
    await closeSheet(gm);

    await tokenOf(gm, "Goblin Chief").dblclick();
    await choose("Role", "Mercenary");
    await choose("Troop type", "Barbarian horde");
    await sheetOn(gm).getByRole("checkbox", { name: "Fanatics" }).check();
    await sheetOn(gm).getByText("7 horde +2 fanatics").waitFor();
    await enter(gm, "Conditions", "-1");
    await eventually(morale).toBe(8);
    await snap(gm, "mercenary");
    await read(gm, `game.settings.set("affray", "preset", "labyrinth")`);
    await eventually(morale).toBe(9);
    await choose("Role", "Retainer");
    await choose("Employer", "Aldric");
    await eventually(() => standingOf(alice, "Goblin Chief")).toMatch(/^npc retainer, linked, 1, .*Alice$/);

    await read(
      alice,
      `fromUuidSync("${ALDRIC}").items.find(({ type }) => type === "class").update({ system: { d20: { cap: 10 } } }).then(Boolean)`,
    );
    await openFollowers(alice, "Aldric");
    await enter(alice, "Level", "40");
    await eventually(async () => (await warnings(alice)).join()).toContain("from 0 to 10, not 40");
    expect(await read(alice, `fromUuidSync("${ALDRIC}").update({ "system.d20.level": 11 }).then(Boolean)`)).toBe(false);
    await enter(alice, "Level", "10");
    await eventually(() => sheetOn(alice).locator(".renown li").allTextContents()).toEqual([
      "Name level",
      "Lord",
      "May found a dominion",
      "At the level cap of 10",
    ]);
    await snap(alice, "levels");

    await press(alice, "Stable");
    const stable = alice.locator("#affray-stable");
    await stable.getByRole("button", { name: "Mirel is resting" }).click();
    await eventually(() => stable.locator(".occupation").allTextContents()).toEqual([
      "Adventuring",
      "Adventuring",
      "Resting",
    ]);
    await snap(alice, "stable-player");
    await stable.getByRole("button", { name: "Promote Goblin Chief" }).click();
    await alice.getByRole("button", { name: "Yes" }).click();
    await pressOnCard(gm, "Only the GM can make", "Allow");
    await eventually(() => standingOf(alice, "Goblin Chief")).toMatch(/^character, linked/);
    await stable.getByRole("button", { name: "Promote Goblin Chief" }).waitFor({ state: "detached" });

    await eventually(() => sheetOn(gm).count()).toBe(0);
    await openFollowers(gm, "Brenna");
    await press(gm, "Stable");
    await eventually(() => gm.locator("#affray-stable h3").allTextContents()).toEqual(["Alice", "Bob"]);
    await snap(gm, "stable-gm");
  });
});
