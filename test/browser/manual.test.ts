import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { eventually, hit, joinAsGm, lastCard, read, showTab, snap } from "./support/play";
import { eachPose, openTable } from "./support/table";

const openPage = (page: Page) => page.locator(".journal-sheet article");
const titleOn = (page: Page) => openPage(page).locator("h1").innerText();

eachPose("the rules manual", (generation) => {
  test("a card's line opens its rule, by mouse or keyboard, for GM and player", async () => {
    const table = await openTable({ generation });
    onTestFinished(() => table.close());
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await hit(alice, "Aldric", "Sword", "Goblin Chief", [8, 4]);
    await Promise.all([showTab(gm, "Chat"), showTab(alice, "Chat")]);

    await lastCard(gm).getByRole("link", { name: "Attack" }).click();
    await eventually(() => titleOn(gm)).toBe("Attack");
    await openPage(gm).getByRole("link", { name: "armour class" }).click();
    await eventually(() => titleOn(gm)).toBe("Armour class");
    expect(await openPage(gm).innerText()).toMatch(/Borrowed:[^]*Ruling:[^]*Option:[^]*d20\/armour-class/);
    await snap(gm, `manual-gm-v${generation}`);

    await lastCard(alice).getByRole("link", { name: "Attack" }).focus();
    await alice.keyboard.press("Tab");
    await alice.keyboard.press("Enter");
    await eventually(() => titleOn(alice)).toBe("Damage");
    expect((await new AxeBuilder({ page: alice }).include(".affray-card").analyze()).violations).toEqual([]);

    // A module's rule has no page, even if it takes a built-in prefix.
    const notes = ["agrimoor/shield-arc", "agrimoor/bog", "fen/mist"].map((rule) => ({ rule, say: "damage" }));
    await read(gm, `game.messages.contents.at(-1).update(${JSON.stringify({ system: { notes } })}).then(() => 0)`);
    await lastCard(alice).getByRole("img", { name: "fen/mist" }).waitFor();
    expect(await lastCard(alice).getByRole("link").count()).toBe(1);
    await lastCard(alice).getByRole("link").click();
    await alice.getByRole("heading", { name: "Shield arc" }).waitFor();
    await snap(alice, `manual-player-v${generation}`);
  });
});
