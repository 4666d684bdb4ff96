import { range } from "es-toolkit";
import { afterEach, expect, test } from "vitest";
import { goblin, starterWorld } from "../../sandbox/world/index";
import {
  attackFromSheet,
  beginWith,
  closeSheet,
  countGestures,
  eventually,
  joinAsGm,
  phaseOn,
  pressInTracker,
  read,
  showTab,
  stateOf,
  tracker,
  writesOf,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

eachPose("gestures and server writes", (generation) => {
  let table: Table;
  afterEach(() => table.close());
  const batched = generation === 14;

  test("from placed tokens to a started fight with surprise", async () => {
    table = await openTable({ generation, world: { ...starterWorld(), combats: [] } });
    const gm = await joinAsGm(table);
    await loadDice(gm, [
      [6, 1],
      [6, 1],
      [6, 6],
      [6, 6],
    ]);
    const gestures = await countGestures(gm);
    const writes = await writesOf(table, async () => {
      await showTab(gm, "Combat");
      await tracker(gm).getByRole("button", { name: "Gather the tokens on the map" }).click();
      await tracker(gm).getByRole("button", { name: "Check surprise and begin" }).click();
      await eventually(() => phaseOn(gm)).toBe("Surprise round To act, in any order: Foes");
    });
    expect([await gestures(), writes.length]).toEqual([3, batched ? 3 : 4]);
  });

  test("a melee hit through to applied damage, and one that kills", async () => {
    table = await openTable({ generation });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await beginWith(gm, { friendly: 4, hostile: 1 });
    for (const [target, state, onV13] of [
      ["Goblin Chief", "7", 2],
      ["Goblin 2", "0 dead", 4],
    ] as const) {
      await loadDice(alice, [
        [20, 15],
        [8, 2],
      ]);
      const gestures = await countGestures(alice);
      const writes = await writesOf(table, async () => {
        await attackFromSheet(alice, "Aldric", "Sword", target);
        await eventually(() => stateOf(alice, target)).toBe(state);
      });
      expect([await gestures(), writes.length]).toEqual([3, batched ? 1 : onV13]);
      await closeSheet(alice);
    }
  });

  test.each([10, 200])("a new round for %i combatants", async (count) => {
    const goblins = range(count - 4).map((index) => goblin(index + 1, [index % 20, Math.floor(index / 20)], 4));
    table = await openTable({ generation, world: starterWorld(goblins) });
    const [gm, alice] = await Promise.all([joinAsGm(table), table.join("Alice")]);
    await beginWith(gm, { friendly: 4, hostile: 1 });
    await pressInTracker(gm, "Next: Foes");
    await loadDice(gm, [[4, 4]]);
    const gestures = await countGestures(gm);
    const writes = await writesOf(table, async () => {
      await tracker(gm).getByRole("button", { name: "Next round" }).click();
      await eventually(() => phaseOn(gm)).toBe("Round 2: initiative To roll: Party");
    });
    await loadDice(alice, [[4, 1]]);
    const partyWrites = await writesOf(table, async () => {
      await pressInTracker(alice, "Roll initiative");
      await eventually(() => phaseOn(gm)).toBe("Round 2 To act, in any order: Foes");
    });
    expect([await gestures(), writes.length, partyWrites.length]).toEqual(batched ? [1, 1, 1] : [1, 2, 2]);

    // What a module reads is the true order.
    const order = await read(alice, "game.combat.turns.map(({ initiative }) => initiative)");
    expect(order).toEqual([...Array(count - 4).fill(4), 1, 1, 1, 1]);
    expect(await read(alice, "[game.combat.combatant.name, game.combat.round, game.time.worldTime]")).toEqual([
      "Goblin 1",
      2,
      10,
    ]);
  });
});
