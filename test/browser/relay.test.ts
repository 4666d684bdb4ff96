import { afterEach, expect, test } from "vitest";
import { gamemaster, idFor, starterWorld } from "../../sandbox/world/index";
import {
  act,
  beginWith,
  cards,
  eventually,
  FIGHT,
  hit,
  joinAsGm,
  lastCard,
  read,
  ref,
  stateOf,
  strike,
  warnings,
  writesOf,
} from "./support/play";
import { eachPose, loadDice, openTable, type Table } from "./support/table";

eachPose("the GM relay", (generation) => {
  let table: Table;
  afterEach(() => table.close());

  test("blows that arrive together all count, and two GMs in three tabs apply each once", async () => {
    const world = starterWorld();
    world.users.push(gamemaster("Second GM"));
    table = await openTable({ generation, world, latency: [0, 60] });
    const gm = await joinAsGm(table);
    const [tab, other, alice, bob] = await Promise.all(
      ["Gamemaster", "Second GM", "Alice", "Bob"].map((name) => table.join(name)),
    );
    await loadDice(alice, [
      [20, 20],
      [8, 1],
    ]);
    await loadDice(bob, [
      [20, 20],
      [6, 4],
    ]);
    await Promise.all([
      act(alice, strike("Aldric", "Sword", "Goblin Chief")),
      act(bob, strike("Brenna", "Mace", "Goblin Chief")),
    ]);
    await eventually(() => stateOf(tab, "Goblin Chief")).toBe("4");
    await eventually(() => cards(other).count()).toBe(2);

    const undo = (page) => lastCard(page, "Brenna hits").getByRole("button", { name: "Undo" }).dispatchEvent("click");
    await writesOf(table, () => Promise.all([undo(gm), undo(gm), undo(tab), undo(other)]));
    await eventually(() => stateOf(alice, "Goblin Chief")).toBe("8");
    await gm.reload();
    await eventually(() => lastCard(gm, "Brenna hits").textContent()).toContain("Undone");
    expect(await stateOf(gm, "Goblin Chief")).toBe("8");
  });

  test("one death save falls due, and is rolled once, however many are connected", async () => {
    const world = starterWorld();
    world.users.push(gamemaster("Second GM"));
    table = await openTable({ generation, world });
    const gm = await joinAsGm(table);
    const [other, alice] = await Promise.all(["Second GM", "Alice"].map((name) => table.join(name)));
    await beginWith(gm, { hostile: 4, friendly: 1 });
    await act(gm, { kind: "harm", who: [ref("Aldric")], effect: "damage", amount: 20 });
    for (const page of [gm, other, alice]) await loadDice(page, [[20, 2]]);
    const buttons = [gm, other, alice].map((page) =>
      lastCard(page, "dying").getByRole("button", { name: "Roll death save" }),
    );
    const handles = await Promise.all(buttons.map((button) => button.elementHandle()));
    await writesOf(table, () => Promise.all(handles.map((handle) => handle.dispatchEvent("click"))));
    expect(await cards(gm).filter({ hasText: "death save 1 of 2" }).count()).toBe(1);
    expect(await stateOf(gm, "Aldric")).toBe("0 dying");

    // Going back and forward again calls for no further save.
    await read(
      gm,
      "game.combat.nextRound().then(() => game.combat.previousTurn()).then(() => game.combat.previousTurn()).then(() => 0)",
    );
    await act(gm, { kind: "advance", combat: FIGHT });
    expect(await cards(gm).filter({ hasText: "must save against death" }).count()).toBe(1);
  });

  test("with no GM, rolls post and one's own affairs go ahead, and the rest waits for the GM", async () => {
    table = await openTable({ generation });
    const bob = await table.join("Bob");
    await act(bob, { kind: "harm", who: [ref("Tamsin")], effect: "damage", amount: 4 });
    expect(await stateOf(bob, "Tamsin")).toBe("2");
    await loadDice(bob, [
      [20, 20],
      [6, 3],
    ]);
    await act(bob, strike("Brenna", "Mace", "Goblin Chief"));
    await eventually(() => lastCard(bob).textContent()).toMatch(/Brenna hits Goblin Chief[^]*Waiting for a GM/);
    expect(await stateOf(bob, "Goblin Chief")).toBe("11");

    await joinAsGm(table);
    await eventually(() => stateOf(bob, "Goblin Chief")).toBe("8");
    await eventually(() => cards(bob).filter({ hasText: "Waiting" }).count()).toBe(0);
    expect(await cards(bob).filter({ hasText: "Brenna hits" }).count()).toBe(1);
  });

  test("bad input names its cause and writes nothing", async () => {
    table = await openTable({ generation });
    const gm = await joinAsGm(table);
    const alice = await table.join("Alice");
    await read(gm, `fromUuidSync("${ref("Goblin 5")}").delete().then(() => 0)`);
    await read(
      gm,
      `game.actors.getName("Mirel").createEmbeddedDocuments("Item", [{ _id: "${idFor("Bent")}", name: "Bent", type: "weapon", system: { d20: { damage: "1dd6" } } }], { keepId: true }).then(() => 0)`,
    );
    const refused: [object, string][] = [
      [strike("Aldric", "Sword", "Goblin 5"), "That actor or token no longer exists."],
      [{ kind: "save", who: "Actor.nobodyatall00000", save: "death" }, "That actor or token no longer exists."],
      [strike("Brenna", "Mace", "Goblin 1"), "You do not control Brenna."],
      [strike("Aldric", "Mace", "Goblin 1"), "Aldric no longer has that item."],
      [strike("Mirel", "Bent", "Goblin 1"), "“1dd6” is not a dice formula."],
      [{ kind: "begin", combat: FIGHT }, "Only a GM can do that."],
      [{ kind: "harm", who: [ref("Aldric")], effect: "maim", amount: 1 }, "its “effect” is"],
    ];
    const writes = await writesOf(table, async () => {
      for (const [command, message] of refused) {
        await read(alice, "ui.notifications.clear()");
        expect(await act(alice, command)).toBe(false);
        await eventually(async () => (await warnings(alice)).join()).toContain(message);
      }
    });
    expect(writes).toEqual([]);
  });

  test("the GM's client checks what a player sends, and what a player has edited", async () => {
    table = await openTable({ generation });
    const gm = await joinAsGm(table);
    const alice = await table.join("Alice");
    await hit(alice, "Aldric", "Sword", "Goblin Chief", [8, 1]);
    const card = await read<string>(alice, "game.messages.contents.at(-1).id");
    const by = `Actor.${idFor("Aldric")}`;
    const dice = (face: number) => [
      { purpose: "attack", by, count: 1, sides: 20, faces: [20] },
      { purpose: "damage", by, count: 1, sides: 8, faces: [face] },
    ];
    const request = {
      id: idFor("request"),
      command: strike("Aldric", "Sword", "Goblin Chief"),
      tape: dice(4),
      mode: "public",
      insisted: [],
    };
    const sent = [
      { ...request, id: idFor("impossible"), tape: dice(99) },
      { ...request, id: idFor("unowned"), command: strike("Goblin 1", "Spear", "Brenna"), tape: [] },
      { ...request, id: card },
    ];
    const send = (body: object) =>
      read(alice, `void game.socket.emit("system.affray", ${JSON.stringify({ topic: "request", tab: "test", body })})`);
    expect(await writesOf(table, () => Promise.all(sent.map(send)))).toEqual([]);
    expect(await writesOf(table, () => Promise.all([send(request), send(request)]))).toHaveLength(
      generation === 14 ? 1 : 2,
    );

    await read(alice, `game.messages.get("${card}").update({ system: { multiplier: 2 } }).then(() => 0)`);
    expect(await writesOf(table, () => act(gm, { kind: "amend", card, multiplier: 0 }))).toEqual([]);
    expect((await warnings(gm)).join()).toContain("edited by a player");
  });

  test("each action fires a hook that can cancel or change it, and one after it is written", async () => {
    table = await openTable({ generation });
    await joinAsGm(table);
    const alice = await table.join("Alice");
    await read(
      alice,
      `globalThis.seen = []; Hooks.once("affray.preAttack", () => false); Hooks.on("affray.attack", ({ message }) => seen.push([message.system.kind, fromUuidSync("${ref("Goblin Chief")}").actor.system.hp.value]))`,
    );
    expect(await writesOf(table, () => act(alice, strike("Aldric", "Sword", "Goblin Chief")))).toEqual([]);

    await read(
      alice,
      `Hooks.on("affray.preAttack", ({ attacks }) => void attacks[0].modifiers.push({ label: "Blessed", value: 10 }))`,
    );
    await loadDice(alice, [
      [20, 2],
      [8, 1],
    ]);
    await act(alice, strike("Aldric", "Sword", "Goblin Chief"));
    await eventually(() => lastCard(alice).textContent()).toContain("+10 Blessed");
    expect(await read(alice, "seen")).toEqual([["attack", 8]]);
  });

  test("a commit that was cut short after its card is finished by the next GM", async () => {
    table = await openTable({ generation });
    const before = await (async () => {
      const gm = await joinAsGm(table);
      await beginWith(gm, { friendly: 4, hostile: 1 });
      const world = table.snapshot();
      await hit(gm, "Aldric", "Sword", "Goblin 2", [8, 8]);
      return { ...world, messages: table.snapshot().messages };
    })();
    await table.close();

    table = await openTable({ generation, world: before });
    const gm = await joinAsGm(table);
    await eventually(() => stateOf(gm, "Goblin 2")).toBe("0 dead");
    expect(await writesOf(table, () => gm.reload().then(() => gm.waitForTimeout(3000)))).toEqual([]);
  });
});
