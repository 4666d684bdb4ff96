import type { Page } from "playwright-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { goblin, idFor } from "../../sandbox/world/index";
import {
  act,
  beginWith,
  eventually,
  FIGHT,
  hit,
  joinAsGm,
  lastCard,
  phaseOn,
  pressInTracker,
  pressOnCard,
  read,
  ref,
  showTab,
  snap,
  stateOf,
  strike,
  tracker,
  warnings,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

eachPose("the tracker", (generation) => {
  let table: Table;
  let gm: Page;
  let bob: Page;
  beforeEach(async () => {
    table = await openTable({ generation });
    [gm, bob] = await Promise.all([joinAsGm(table), table.join("Bob")]);
  });
  afterEach(() => table.close());

  const sides = (page: Page) =>
    tracker(page)
      .locator(".side-head")
      .evaluateAll((heads) => heads.map((head) => head.textContent.replace(/\s+/g, " ").trim()));

  test("agrimoor/group-initiative: an early roll stands, a third side can be made, and a reroll changes only its side", async () => {
    await loadDice(bob, [[4, 3]]);
    await pressInTracker(bob, "Roll initiative");
    await eventually(() => lastCard(gm).textContent()).toMatch(/rolled by Tamsin[^]*\+1 DEX/);

    await showTab(gm, "Combat");
    await pressInTracker(gm, "Change side: Goblin Chief");
    await gm.getByLabel("Or a new side").fill("<i>Wolves</i>");
    await snap(gm, "tracker-new-side");
    await gm.keyboard.press("Enter");
    await eventually(() => sides(bob)).toContain("<i>Wolves</i>");
    await loadDice(gm, [
      [4, 2],
      [4, 2],
    ]);
    await pressInTracker(gm, "Begin");
    await eventually(async () => (await sides(bob)).sort()).toEqual(["2 <i>Wolves</i>", "2 Foes", "4 Party"]);
    await loadDice(gm, [[4, 3]]);
    await pressInTracker(gm, "Roll initiative again: <i>Wolves</i>");
    await eventually(() => sides(bob)).toEqual(["4 Party", "3 <i>Wolves</i>", "2 Foes"]);
  });

  test("agrimoor/surprise: one control surprises a side, and one exempts a member", async () => {
    await showTab(gm, "Combat");
    await tracker(gm).getByLabel("Surprise: Foes").selectOption("surprised");
    await pressInTracker(gm, "Cannot be surprised: Goblin 3");
    await eventually(() => read(gm, `game.combat.combatants.get("${idFor("Goblin 3")}").system.alert`)).toBe(true);
    await pressInTracker(gm, "Begin");
    await eventually(() => tracker(bob).locator(".acting .name").allTextContents()).toEqual([
      "Aldric",
      "Brenna",
      "Mirel",
      "Tamsin",
      "Goblin 3",
    ]);
    await showTab(bob, "Combat");
    await snap(bob, "tracker-surprise");
  });

  test("reinforcements join their side's step, and the turn does not move", async () => {
    await beginWith(gm, { hostile: 4, friendly: 1 });
    await pressInTracker(gm, "Next: Party");
    await eventually(() => read(bob, "game.combat.combatant.name")).toBe("Aldric");
    const arrivals = JSON.stringify([goblin(6, [3, 3], 4), goblin(7, [4, 3], 4)]);
    await read(
      gm,
      `canvas.scene.createEmbeddedDocuments("Token", ${arrivals}).then((tokens) => TokenDocument.implementation.createCombatants(tokens)).then(() => 0)`,
    );
    await eventually(() => read(bob, "game.combat.turns.map((one) => one.initiative).join('')")).toBe("444444441111");
    expect(await read(bob, "game.combat.combatant.name")).toBe("Aldric");
    await eventually(() => tracker(bob).locator(".acted").count()).toBe(8);
  });

  test("modules hear of each change of turn, and of the start of a round", async () => {
    await read(
      bob,
      `globalThis.heard = []; Hooks.on("combatTurnChange", (combat, from, to) => heard.push([to.round, combat.combatant?.name ?? null]))`,
    );
    await read(
      gm,
      `globalThis.heard = []; for (const hook of ["combatStart", "combatTurn", "combatRound"]) Hooks.on(hook, () => heard.push(hook))`,
    );
    await beginWith(gm, { friendly: 4, hostile: 1 });
    await pressInTracker(gm, "Next: Foes");
    await pressInTracker(gm, "Next round");
    await eventually(() => read(bob, "heard")).toEqual([
      [1, "Aldric"],
      [1, "Goblin 1"],
      [2, null],
    ]);
    expect(await read(gm, "heard")).toEqual(["combatStart", "combatTurn", "combatRound"]);
  });

  test("a player ends their own turn through Foundry's nextTurn, and nobody else's", async () => {
    await beginWith(gm, { friendly: 4, hostile: 1 });
    await eventually(() => phaseOn(bob)).toContain("Party");
    await read(bob, "game.combat.nextTurn().then(() => 0)");
    await eventually(() => tracker(gm).locator(".acted .name").allTextContents()).toEqual(["Brenna"]);
    expect(await act(bob, { kind: "endTurn", combat: FIGHT, member: idFor("Aldric") })).toBe(false);
    await read(
      gm,
      `fromUuidSync("${ref("Tamsin")}").actor.toggleStatusEffect("paralysed", { active: true }).then(() => 0)`,
    );
    await eventually(() => tracker(bob).locator("img[alt=Paralysed]").count()).toBe(1);
    expect(await act(bob, strike("Tamsin", "Short sword", "Goblin 4"))).toBe(false);
    expect((await warnings(bob)).join()).toContain("Tamsin cannot act while paralysed.");
  });

  test("agrimoor/morale-triggers: the slain count after their tokens are cleared, and undo arms a trigger again", async () => {
    await beginWith(gm, { hostile: 4, friendly: 1 });
    await pressInTracker(gm, "Next: Party");
    await hit(bob, "Brenna", "Mace", "Goblin 1", [6, 6]);
    await pressInTracker(gm, "Next round");
    await eventually(() => tracker(gm).getByRole("button", { name: "Morale is due" }).count()).toBe(1);
    await pressOnCard(gm, "Brenna hits", "Undo");
    await eventually(() => stateOf(bob, "Goblin 1")).toBe("4");
    await eventually(() => lastCard(gm, "first death").getByRole("button", { name: "Check morale" }).count()).toBe(0);

    await hit(bob, "Brenna", "Mace", "Goblin 2", [6, 6]);
    await hit(bob, "Brenna", "Mace", "Goblin 3", [6, 6]);
    await read(
      gm,
      `canvas.scene.deleteEmbeddedDocuments("Token", ["${idFor("Goblin 2")}", "${idFor("Goblin 3")}"]).then(() => 0)`,
    );
    await hit(bob, "Brenna", "Mace", "Goblin 4", [6, 6]);
    await read(gm, "game.combat.nextRound().then(() => game.combat.nextRound()).then(() => 0)");
    await eventually(() => lastCard(gm, "morale is due").textContent()).toContain("first death and half down");
  });
});
