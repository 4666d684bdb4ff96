import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import {
  act,
  beginWith,
  cards,
  countGestures,
  eventually,
  joinAsGm,
  lastCard,
  pressInTracker,
  pressOnCard,
  read,
  ref,
  showTab,
  snap,
  writesOf,
} from "./support/play";
import { eachPose, openTable, type Table } from "./support/table";

const PARTY = ["Aldric", "Mirel", "Brenna", "Tamsin"];

function partyHas(page: Page, path: string): Promise<number[]> {
  return read(page, `${JSON.stringify(PARTY.map(ref))}.map((ref) => fromUuidSync(ref).actor.system.${path})`);
}

eachPose("after the fight", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test("one card lists the fallen, and is shared in a click, undone and shared with treasure", async () => {
    table = await openTable({ generation });
    const gm = await joinAsGm(table);
    const [alice] = await Promise.all([table.join("Alice"), table.join("Gamemaster")]);
    const onToken = (name: string, call: string) => read(gm, `fromUuidSync("${ref(name)}").${call}.then(() => 0)`);
    const listed = (page: Page) => cards(page).filter({ hasText: "After the fight" });
    await onToken(
      "Aldric",
      `actor.update({ "system.d20.scores.str": 16, "system.d20.level": 1, "system.d20.xp": 1990 })`,
    );
    await onToken("Goblin Chief", `actor.update({ "system.d20.award": 60 })`);
    await beginWith(gm, { friendly: 6, hostile: 1 });
    const slain = ["Goblin 1", "Goblin 2", "Goblin 3", "Goblin Chief"];
    await onToken("Goblin Chief", "update({ hidden: true })");
    await act(gm, { kind: "harm", who: slain.map(ref), effect: "damage", amount: 50 });
    await writesOf(table, () => onToken("Goblin 4", `actor.toggleStatusEffect("fleeing", { active: true })`));
    for (const name of ["Goblin 1", "Goblin 4"]) await onToken(name, "delete()");
    const fight = await read(gm, "game.combat.toObject()");
    const before = await partyHas(gm, "d20.xp");
    const gold = await partyHas(gm, "gold");

    await pressInTracker(gm, "End the fight");
    await gm.getByRole("dialog").getByRole("button", { name: "Yes" }).click();
    await Promise.all([showTab(gm, "Chat"), showTab(alice, "Chat")]);
    await eventually(() => listed(gm).innerText()).toMatch(
      /Slain: Goblin ×3\s+15 XP[^]*Goblin Chief[^]*Fled: Goblin 4[^]*worth 80 XP/,
    );
    await eventually(() => listed(alice).innerText()).toContain("Slain: Goblin ×3");
    expect(await listed(alice).innerText()).not.toMatch(/Chief|XP|Share/);
    await snap(gm, "spoils-card");

    const gestures = await countGestures(gm);
    const writes = await writesOf(table, () => listed(gm).getByRole("button", { name: "Share out" }).dblclick());
    expect([await gestures(), writes.length]).toEqual([1, generation === 13 ? 3 : 1]);
    await eventually(async () => (await partyHas(alice, "d20.xp"))[0]).toBe(2012);
    await eventually(() => lastCard(alice).innerText()).toMatch(
      /Aldric: 22 XP\s+20 XP, \+10% for STR[^]*Aldric has enough XP for level 2/,
    );
    await eventually(() => listed(gm).locator(".affray-card button").count()).toBe(0);
    await snap(alice, "spoils-player");

    await pressOnCard(gm, "shared out", "Undo");
    await eventually(() => partyHas(alice, "d20.xp")).toEqual(before);
    await listed(gm).getByRole("button", { name: "Adjust" }).click();
    const dialog = gm.getByRole("dialog");
    await dialog.getByLabel("Treasure").fill("-5");
    await dialog.getByRole("button", { name: "Share out" }).click();
    await dialog.getByLabel("Treasure").fill("100");
    await dialog.getByLabel("Tamsin").uncheck();
    await dialog.getByLabel("Goblin Chief").uncheck();
    await snap(gm, "spoils-adjust");
    expect((await new AxeBuilder({ page: gm }).include(".affray-dialog .window-content").analyze()).violations).toEqual(
      [],
    );
    await dialog.getByRole("button", { name: "Share out" }).click();
    await eventually(() => lastCard(alice).innerText()).toMatch(/120 XP and 100 gp shared out[^]*Aldric: 44 XP, 34 gp/);
    const paid = async () => (await partyHas(alice, "gold")).map((now, index) => now - (gold[index] ?? 0));
    await eventually(paid).toEqual([34, 33, 33, 0]);
    await snap(gm, "spoils-treasure");

    // As undoing a pursuit's contact brings a fight back.
    await writesOf(table, () =>
      read(
        gm,
        `Combat.implementation.create(${JSON.stringify(fight)}, { keepId: true }).then((again) => again.delete()).then(() => 0)`,
      ),
    );
    expect(await listed(gm).count()).toBe(1);

    await showTab(gm, "Actors");
    await gm.getByRole("button", { name: "Award XP and treasure" }).click();
    await dialog.getByLabel("Treasure").fill("40");
    await snap(gm, "spoils-award");
    await gm.keyboard.press("Enter");
    await eventually(paid).toEqual([44, 43, 43, 10]);
  });
});
