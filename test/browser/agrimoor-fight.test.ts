import type { Page } from "playwright-core";
import { afterEach, expect, test } from "vitest";
import {
  attackFromSheet,
  closeSheet,
  eventually,
  joinAsGm,
  lastCard,
  phaseOn,
  pressInTracker,
  pressOnCard,
  read,
  showTab,
  snap,
  stateOf,
  tracker,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

eachPose("an Agrimoor fight", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test("agrimoor/round-order: from the surprise check to the last death save, through the visible controls", async () => {
    table = await openTable({ generation });
    const [gm, alice, bob] = await Promise.all([joinAsGm(table), table.join("Alice"), table.join("Bob")]);
    const expectPhase = (page: Page, text: string) => eventually(() => phaseOn(page)).toBe(text);
    const expectState = (name: string, state: string) => eventually(() => stateOf(bob, name)).toBe(state);
    const twoD6 = (...faces: number[]) =>
      loadDice(
        gm,
        faces.flatMap((face) => [[6, face] as const, [6, face] as const]),
      );
    async function hit(page: Page, who: string, weapon: string, target: string, die: [number, number]) {
      await loadDice(page, [[20, 17], die]);
      await attackFromSheet(page, who, weapon, target);
      await eventually(() => lastCard(gm).textContent()).toContain(`${who} hits ${target}`);
      await snap(page, `fight-${who}`);
      await closeSheet(page);
    }

    await showTab(gm, "Combat");
    await snap(gm, "fight-muster");
    await twoD6(6, 1);
    await pressInTracker(gm, "Check surprise and begin");
    await expectPhase(alice, "Surprise round To act, in any order: Party");
    await hit(alice, "Aldric", "Sword", "Goblin 2", [8, 4]);
    await expectState("Goblin 2", "0 dead");
    for (const [page, name] of [
      [bob, "Tamsin"],
      [alice, "Mirel"],
      [alice, "Aldric"],
      [bob, "Brenna"],
    ] as const) {
      await pressInTracker(page, `End turn: ${name}`);
    }

    await expectPhase(gm, "Surprise round: special results The fallen fall, and morale is checked.");
    await twoD6(2, 2);
    await pressInTracker(gm, "Check morale");
    await eventually(() => lastCard(gm).textContent()).toContain("×4: morale holds");
    await loadDice(gm, [[4, 2]]);
    await pressInTracker(gm, "Next round");
    await expectPhase(alice, "Round 1: initiative To roll: Party");
    await snap(alice, "fight-initiative");
    await loadDice(alice, [[4, 2]]);
    await pressInTracker(alice, "Roll initiative as Aldric");
    await expectPhase(bob, "Round 1 Tied, all at once: Party and Foes");

    await showTab(gm, "Chat");
    await hit(gm, "Goblin 4", "Spear", "Tamsin", [6, 6]);
    await expectState("Tamsin", "0");
    await hit(bob, "Tamsin", "Short sword", "Goblin 4", [6, 5]);
    await hit(alice, "Aldric", "Sword", "Goblin 1", [8, 8]);
    await hit(gm, "Goblin 1", "Spear", "Mirel", [6, 6]);
    await hit(gm, "Goblin Chief", "Battle axe", "Brenna", [8, 7]);
    await expectState("Brenna", "7");
    await pressOnCard(gm, "Chief hits Brenna", "Undo");
    await expectState("Brenna", "14");
    await showTab(gm, "Combat");
    await snap(gm, "fight-tie");

    await pressInTracker(gm, "End the tie");
    for (const name of ["Goblin 1", "Goblin 4"]) await expectState(name, "0 dead");
    for (const name of ["Tamsin", "Mirel"]) await expectState(name, "0 dying");
    await showTab(bob, "Chat");
    await snap(bob, "fight-dying");
    await snap(gm, "fight-special");
    await loadDice(bob, [[20, 15]]);
    await pressOnCard(bob, "Tamsin falls", "Roll death save");
    await expectState("Tamsin", "0 stable");
    await loadDice(alice, [[20, 3]]);
    await pressInTracker(alice, "Death save: Mirel");
    await expectState("Mirel", "0 dead");

    await twoD6(6, 5);
    await pressOnCard(gm, "half are down", "Check morale");
    await eventually(() => lastCard(gm).textContent()).toContain("×2: morale breaks");
    await snap(gm, "fight-morale");
    await pressInTracker(gm, "Flee");
    await expectState("Goblin Chief", "11 fleeing");
    await eventually(() => tracker(gm).locator(".steps .primary").textContent()).toBe("End the fight");
    await snap(gm, "fight-over");
    await pressInTracker(gm, "End the fight");
    await gm.getByRole("dialog").getByRole("button", { name: "Yes" }).click();
    await expectPhase(alice, "No fight All is quiet.");
    expect(await read(alice, "game.time.worldTime")).toBe(10);
  });
});
