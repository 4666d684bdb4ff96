import type { Page } from "playwright-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { idFor } from "../../sandbox/world/index";
import {
  act,
  beginWith,
  cards,
  eventually,
  FIGHT,
  hit,
  joinAsGm,
  lastCard,
  pressInTracker,
  pressOnCard,
  read,
  ref,
  showTab,
  stateOf,
  strike,
  tokenOf,
  tracker,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

eachPose("chat cards", (generation) => {
  let table: Table;
  let gm: Page;
  let alice: Page;
  beforeEach(async () => {
    table = await openTable({ generation });
    [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
  });
  afterEach(() => table.close());

  const update = (name: string, what: "" | ".actor", data: object) =>
    read(gm, `fromUuidSync("${ref(name)}")${what}.update(${JSON.stringify(data)}).then(() => 0)`);

  test("half, double and undo reach the recorded target, whoever is selected, and a foe's figures stay secret", async () => {
    await hit(alice, "Aldric", "Sword", "Goblin Chief", [8, 4]);
    await eventually(() => lastCard(gm).innerText()).toMatch(/\+2 STR[^]*against AC 14[^]*11 → 5 of 11 hp/);
    expect(await lastCard(alice).innerHTML()).not.toMatch(/AC 14|11/);
    expect(await lastCard(alice).getByRole("button", { name: "Undo" }).count()).toBe(0);
    expect(
      await read<number>(gm, "JSON.stringify(game.messages.contents.at(-1).toObject().system).length"),
    ).toBeLessThan(2000);

    await tokenOf(gm, "Aldric").click();
    for (const [button, state] of [
      ["Half", "8"],
      ["Double", "0 dead"],
      ["Full", "5"],
      ["Undo", "11"],
      ["Apply 6", "5"],
    ]) {
      await pressOnCard(gm, "Aldric hits", button);
      await eventually(() => stateOf(alice, "Goblin Chief")).toBe(state);
    }
    expect(await stateOf(gm, "Aldric")).toBe("12");
    expect(await read(gm, `game.actors.getName("Goblin Chief").system.hp.value`)).toBe(11);
  });

  test("the GM can be made to confirm damage", async () => {
    await read(gm, `game.settings.set("affray", "confirmDamage", true)`);
    await hit(alice, "Aldric", "Sword", "Goblin 3", [8, 1]);
    await eventually(() => lastCard(alice).innerText()).toContain("For the GM to confirm");
    expect(await stateOf(gm, "Goblin 3")).toBe("5");
    await pressOnCard(gm, "Aldric hits", "Apply 3");
    await eventually(() => stateOf(alice, "Goblin 3")).toBe("2");
  });

  test("d20/attack with no target names the AC hit, and its damage can be given to someone afterwards", async () => {
    await loadDice(gm, [
      [20, 5],
      [6, 2],
    ]);
    await act(gm, strike("Goblin 1", "Spear", null));
    await eventually(() => lastCard(gm).innerText()).toContain("hits AC 14 [5]");
    await tokenOf(gm, "Goblin 1").click();
    await pressOnCard(gm, "hits AC", "Apply 2");
    await gm.getByRole("dialog").getByLabel("Creature").selectOption({ label: "Mirel" });
    await gm.getByRole("dialog").getByRole("button", { name: "Apply" }).click();
    await eventually(() => stateOf(alice, "Mirel")).toBe("4");
    expect(await stateOf(gm, "Goblin 1")).toBe("4");
  });

  test("agrimoor/magical-healing and agrimoor/waking: a potion heals the dying, who wake by the clock", async () => {
    await update("Mirel", ".actor", { system: { d20: { hp: { value: 0 } } } });
    await eventually(() => stateOf(alice, "Mirel")).toBe("0 dying");
    await loadDice(gm, [
      [6, 3],
      [6, 2],
    ]);
    await act(gm, { kind: "use", who: ref("Tamsin"), item: idFor("Potion of Healing") });
    await tokenOf(alice, "Mirel").click();
    await loadDice(alice, [[6, 2]]);
    await pressOnCard(alice, "Potion of Healing", "Apply 4");
    await eventually(() => stateOf(alice, "Mirel")).toBe("4 unconscious");
    await eventually(() => lastCard(alice).innerText()).toContain("can wake in 2 h");
    await read(gm, "game.time.advance(7200)");
    await eventually(() => stateOf(alice, "Mirel")).toBe("4");
  });

  test("core/fallen-targets: attacking the dying is asked about first", async () => {
    await act(gm, { kind: "harm", who: [ref("Aldric")], effect: "damage", amount: 12 });
    for (const [answer, state] of [
      ["No", "0 dying"],
      ["Yes", "0 dead"],
    ]) {
      const done = act(gm, strike("Goblin 1", "Spear", "Aldric"));
      await gm.getByRole("dialog").filter({ hasText: "Aldric is dying" }).getByRole("button", { name: answer }).click();
      await done;
      expect(await stateOf(gm, "Aldric")).toBe(state);
    }
  });

  test("roll modes are honoured, and a death save still reaches its player", async () => {
    const bob = await table.join("Bob");
    const save = { kind: "save", who: ref("Aldric"), save: "breath" };
    const readers = async (mode: string) => {
      await alice.getByLabel("Roll mode").selectOption(generation === 14 ? mode : `${mode}roll`);
      const count = await cards(gm).count();
      await act(alice, save);
      for (const page of [gm, alice, bob]) await eventually(() => cards(page).count()).toBe(count + 1);
      return Promise.all([gm, alice, bob].map((page) => lastCard(page).locator(".affray-card").count()));
    };
    expect(await readers("gm")).toEqual([1, 1, 0]);
    expect(await readers("blind")).toEqual([1, 0, 0]);
    expect(await readers("self")).toEqual([0, 1, 0]);
    expect(await readers("public")).toEqual([1, 1, 1]);

    await gm.getByLabel("Roll mode").selectOption(generation === 14 ? "gm" : "gmroll");
    await hit(gm, "Goblin 1", "Spear", "Mirel", [6, 6]);
    await eventually(() => lastCard(alice).getByRole("button", { name: "Roll death save" }).count()).toBe(1);
    expect(await alice.locator("#chat").innerText()).not.toContain("Goblin 1 hits");
  });

  test("players see nothing of hidden foes, of a token's true name, or of morale", async () => {
    await update("Goblin Chief", "", { hidden: true, disposition: 0 });
    await update("Goblin 1", "", { name: "<b>Guard</b> & co" });
    await read(gm, `game.actors.getName("Goblin").update({ name: "Doppelganger" }).then(() => 0)`);
    await read(
      gm,
      "globalThis.shown = []; game.dice3d = { showForRoll: async (roll, user, sync, whisper) => shown.push(whisper) }; 0",
    );
    await pressInTracker(gm, "Check surprise and begin");
    await eventually(() => read(gm, "game.combat.started")).toBe(true);
    await act(gm, { kind: "advance", combat: FIGHT, by: "round" });
    await hit(gm, "Goblin Chief", "Battle axe", "Aldric", [8, 3]);
    await hit(gm, "Goblin 1", "Spear", "Aldric", [6, 1]);
    await eventually(() => lastCard(alice).textContent()).toContain("hits Aldric");
    const count = await cards(alice).count();
    await act(gm, { kind: "morale", combat: FIGHT, side: "hostile" });

    await showTab(alice, "Combat");
    await eventually(() => tracker(alice).locator(".combatant").count()).toBe(9);
    const page = await alice.locator("#sidebar").innerHTML();
    expect(page).not.toMatch(/Chief|Neutrals|Doppelganger|orale/);
    expect(await tracker(alice).innerText()).toContain("<b>Guard</b> & co");
    expect(await lastCard(alice).textContent()).toContain("<b>Guard</b> & co hits Aldric");
    expect(await cards(alice).count()).toBe(count);
    expect(
      await read(alice, "game.messages.contents.at(-1).rolls.length + game.messages.contents.at(-3).rolls.length"),
    ).toBe(0);
    expect(await read(gm, "[...new Set(shown.flat())]")).toEqual([idFor("Gamemaster")]);
  });

  test("ending a fight in mid-tie lets the fallen fall, and offers the saves still owed", async () => {
    await beginWith(gm, { friendly: 2, hostile: 2 });
    await act(gm, { kind: "harm", who: [ref("Aldric")], effect: "damage", amount: 12 });
    expect(await stateOf(gm, "Aldric")).toBe("0");
    await read(gm, "game.combat.delete().then(() => 0)");
    await loadDice(alice, [
      [20, 1],
      [20, 20],
    ]);
    await pressOnCard(alice, "dying", "Roll death save");
    await pressOnCard(alice, "fails death save 1 of 2", "Roll death save");
    await eventually(() => stateOf(gm, "Aldric")).toBe("0 stable");
  });
});
