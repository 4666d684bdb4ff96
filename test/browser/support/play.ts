import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { idFor } from "../../../sandbox/world/index";
import { loadDice, type Table } from "./table";

export const FIGHT = idFor("Fight");

/** The UUID of a token in the barrow. */
export function ref(name: string): string {
  return `Scene.${idFor("The Barrow")}.Token.${idFor(name)}`;
}

/** Evaluates an expression in the page, where Foundry's globals are. */
export function read<Value = unknown>(page: Page, expression: string): Promise<Value> {
  return page.evaluate(expression);
}

/** Runs a command as a macro would, and says whether it went through. */
export function act(page: Page, command: object, options: object = {}): Promise<boolean> {
  return read(page, `game.system.api.act(${JSON.stringify(command)}, ${JSON.stringify(options)}).then(Boolean)`);
}

export function strike(who: string, weapon: string, target: string | null) {
  return {
    kind: "attack",
    attacks: [{ who: ref(who), weapon: idFor(weapon), aims: [{ target: target && ref(target) }] }],
  };
}

/** A creature's hit points and statuses, as in "0 dying". */
export function stateOf(page: Page, name: string): Promise<string> {
  return read(
    page,
    `(({ system, statuses }) => [system.hp.value, ...statuses].join(" "))(fromUuidSync("${ref(name)}").actor)`,
  );
}

export function eventually<Value>(get: () => Promise<Value> | Value) {
  return expect.poll(get, { timeout: 10_000 });
}

export function tokenOf(page: Page, name: string): Locator {
  return page.locator(`[data-token-id][aria-label="${name}"]`);
}

export async function showTab(page: Page, name: "Chat" | "Combat" | "Actors" | "Settings"): Promise<void> {
  await page.locator("#sidebar-tabs").getByRole("button", { name }).click();
}

export function cards(page: Page): Locator {
  return page.locator("#chat .chat-message");
}

export function lastCard(page: Page, text?: string | RegExp): Locator {
  return cards(page)
    .filter(text ? { hasText: text } : {})
    .last();
}

/** Presses a button on the latest card that has this text. */
export async function pressOnCard(page: Page, text: string | RegExp, button: string): Promise<void> {
  await showTab(page, "Chat");
  await lastCard(page, text).getByRole("button", { name: button }).click();
}

export function tracker(page: Page): Locator {
  return page.locator("#sidebar #combat");
}

export async function pressInTracker(page: Page, button: string): Promise<void> {
  await showTab(page, "Combat");
  await tracker(page).getByRole("button", { name: button, exact: true }).first().click();
}

/** What the foot of the tracker says, as in "Round 1 To act, in any order: Party". */
export async function phaseOn(page: Page): Promise<string> {
  const text = await tracker(page).locator("[role=status]").textContent();
  return (text ?? "").replace(/\s+/g, " ").trim();
}

export function warnings(page: Page): Promise<string[]> {
  return page.locator(".notification.warning").allTextContents();
}

/** Joins as a GM, and waits until that tab has taken the chair and stamped the world. */
export async function joinAsGm(table: Table, name = "Gamemaster"): Promise<Page> {
  const page = await table.join(name);
  await page.waitForFunction(`game.settings.get("affray", "dataFormat") > 0`);
  return page;
}

/** Begins the fight with these totals for initiative. */
export async function beginWith(gm: Page, totals: Record<string, number>): Promise<void> {
  for (const [group, total] of Object.entries(totals))
    await act(gm, { kind: "setInitiative", combat: FIGHT, group, total });
  expect(await act(gm, { kind: "begin", combat: FIGHT })).toBe(true);
}

/** Lands a hit by macro, with this face on the weapon's die. */
export async function hit(page: Page, who: string, weapon: string, target: string, die: [sides: number, face: number]) {
  await loadDice(page, [[20, 20], die]);
  expect(await act(page, strike(who, weapon, target))).toBe(true);
}

/** The server's write calls that `play` causes, including any that follow by themselves. */
export async function writesOf(table: Table, play: () => Promise<unknown>): Promise<string[]> {
  const quiet = async () => {
    for (let seen = -1; seen !== table.writes.length;) {
      seen = table.writes.length;
      await new Promise((resolve) => setTimeout(resolve, 400));
    }
  };
  await quiet();
  const before = table.writes.length;
  await play();
  await quiet();
  return table.writes.slice(before).map(({ action, documentName }) => `${action} ${documentName}`);
}

export function sheetOn(page: Page): Locator {
  return page.locator(".application.affray.sheet").last();
}

/** The three gestures of an attack: target a token, open a sheet, press the weapon. */
export async function attackFromSheet(page: Page, who: string, weapon: string, target: string): Promise<void> {
  await tokenOf(page, target).hover();
  await page.keyboard.press("t");
  await tokenOf(page, who).dblclick();
  await sheetOn(page)
    .getByRole("button", { name: `Attack with ${weapon}` })
    .click();
}

export async function closeSheet(page: Page): Promise<void> {
  await sheetOn(page).locator("[data-action=close]").click();
  await sheetOn(page).waitFor({ state: "detached" });
}

/** Keeps a picture for a person to look at, when AFFRAY_SHOTS names a folder. */
export async function snap(page: Page, name: string): Promise<void> {
  const folder = process.env.AFFRAY_SHOTS;
  if (!folder) return;
  await page.waitForTimeout(300);
  await page.screenshot({ path: `${folder}/${name}.png` });
}

/** Counts the clicks and key presses that reach a page from now on. A double click is one gesture. */
export async function countGestures(page: Page): Promise<() => Promise<number>> {
  await read(
    page,
    `globalThis.gestures = 0;
     globalThis.counting ??= ["mousedown", "keydown"].map((type) =>
       addEventListener(type, (event) => (gestures += event.detail < 2 ? 1 : 0), true))`,
  );
  return () => read<number>(page, "gestures");
}
