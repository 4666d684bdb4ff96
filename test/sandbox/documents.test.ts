import { describe, expect, test, vi } from "vitest";
import { id, joinAs, openSandbox, present } from "./support";

describe.each([13, 14] as const)("on v%i", (generation) => {
  const asGm = async () => joinAs(await openSandbox(generation), "GM");

  test("a write is cleaned, sanitised and heard by others only after the server answers", async () => {
    const sandbox = await openSandbox(generation);
    const gm = await joinAs(sandbox, "GM");
    const player = await joinAs(sandbox, "Player");
    const heard = new Promise((resolve) => gm.Hooks.on("updateActor", (...args) => resolve(args)));
    const hero = player.actor("hero");
    const writing = hero.update({ system: { hp: 99, luck: 1, notes: "<b onclick='x()'>Hi</b>" } }, { why: new Set() });
    expect(hero.system).toHaveProperty("hp", 8);
    await writing;
    expect(await heard).toMatchObject([{}, { system: { hp: 20 } }, { why: {} }, id("player")]);
    expect(gm.actor("hero").toObject().system).toEqual({ hp: 20, stance: "bold", notes: "<b>Hi</b>" });
    expect(await hero.update({ "system.hp": 20 })).toBeUndefined();
    expect(sandbox.writes).toEqual([{ user: "Player", action: "update", documentName: "Actor", count: 1 }]);
  });

  test("an update that blanks the name is refused whole", async () => {
    const { actor, errors } = await asGm();
    vi.spyOn(console, "error").mockImplementationOnce(() => undefined);
    expect(await actor("hero").update({ name: "", "system.hp": 3 })).toBeUndefined();
    expect(errors).toEqual([expect.stringContaining("name: may not be")]);
    expect(actor("hero").toObject()).toMatchObject({ name: "Hero", system: { hp: 8 } });
  });

  test("an actor changes type only if its system data is replaced too", async () => {
    const hero = (await asGm()).actor("hero");
    const { ForcedReplacement } = await import("../../sandbox/client/core/data/operators");
    const replacing = (system: object) =>
      generation === 13 ? { "==system": system } : { system: ForcedReplacement.create(system) };
    await expect(hero.update({ type: "beast", system: { legs: 4 } })).rejects.toThrow("replaced");
    await hero.update({ type: "beast", ...replacing({ legs: 4 }) });
    expect([hero.type, hero.system]).toEqual(["beast", { legs: 4 }]);
    await hero.update({ type: "fighter", ...replacing({ hp: 3, legs: 4 }) });
    expect(hero.toObject().system).toEqual({ hp: 3, stance: "bold", notes: "" });
  });

  test("an unlinked token keeps its own hit points, items and statuses", async () => {
    const { actor, token } = await asGm();
    const [first, second] = [present(token("first").actor), present(token("second").actor)];
    await first.update({ "system.hp": 2 });
    await first.items.get(id("spear"))?.update({ name: "Broken spear" });
    await first.toggleStatusEffect("dead", { active: true });
    await second.items.get(id("spear"))?.delete();
    await actor("goblin").update({ system: { hp: 5, stance: "wary" } });
    expect([first.system, second.system]).toMatchObject([{ hp: 2, stance: "wary" }, { hp: 5 }]);
    const gear = [first, second, actor("goblin")].map(({ items }) => items.map(({ name }) => name));
    expect(gear).toEqual([["Broken spear"], [], ["Spear"]]);
    expect([first.statuses, second.statuses]).toEqual([new Set(["dead"]), new Set()]);
  });

  test("an item's effect changes prepared data, never the source", async () => {
    const hero = (await asGm()).actor("hero");
    const effects = [{ name: "Vigour", changes: [{ key: "system.hp", mode: 2, value: "3" }] }];
    await hero.createEmbeddedDocuments("Item", [{ name: "Ring", type: "gear", effects }]);
    expect([hero.system, hero._source.system]).toMatchObject([{ hp: 11 }, { hp: 8 }]);
    await hero.appliedEffects[0]?.update({ disabled: true });
    expect(hero.system).toHaveProperty("hp", 8);
  });

  test("the turn stays with its combatant as others come and go, and a round takes time", async () => {
    const { combat, token, game, CONFIG } = await asGm();
    CONFIG.time.roundTime = 10;
    await combat.startCombat();
    await combat.nextTurn();
    await combat.createEmbeddedDocuments("Combatant", [{ name: "Latecomer", initiative: 20 }]);
    expect([combat.turn, combat.combatant?.name]).toEqual([2, "first"]);
    await token("hero").delete();
    await expect.poll(() => [combat.turn, combat.combatant?.name]).toEqual([1, "first"]);
    await combat.nextRound();
    expect([combat.round, combat.turn, game.time.worldTime]).toEqual([2, 0, 10]);
  });

  test("loaded dice survive the trip through a message", async () => {
    const { CONFIG } = await asGm();
    const draws = [0, 0.99, 0.5];
    CONFIG.Dice.randomUniform = () => present(draws.shift());
    const roll = await present(CONFIG.Dice.rolls[0]).create("3d6kh2 - 1").evaluate();
    const message = await CONFIG.ChatMessage.documentClass.create({ rolls: [roll] });
    expect(message?.rolls.map((each) => [each.formula, each.total, each.dice[0]?.values])).toEqual([
      ["3d6kh2 - 1", 8, [6, 3]],
    ]);
  });
});

test("a player may not write to others' actors, a combat's state or the world's clock", async () => {
  const sandbox = await openSandbox();
  const { actor, token, combat, game, CONFIG } = await joinAs(sandbox, "Player");
  const before = sandbox.snapshot();
  const attempts = [
    () => actor("goblin").update({ "system.hp": 0 }),
    () => present(token("first").actor).toggleStatusEffect("dead", { active: true }),
    () => actor("hero").update({ "ownership.default": 3 }),
    () => combat.update({ round: 1, "flags.trial.phase": "melee" }),
    () => combat.setInitiative(id("first"), 1),
    () => CONFIG.ChatMessage.documentClass.create({ author: id("gm") }),
    () => game.time.advance(60),
  ];
  for (const attempt of attempts) await expect(attempt()).rejects.toThrow("lacks permission");
  expect(sandbox.snapshot()).toEqual(before);
  await combat.setInitiative(id("hero"), 1);
  expect(combat.turns.at(-1)?.name).toBe("hero");
});

test("a batch is one write, and all or nothing", async () => {
  const sandbox = await openSandbox();
  const { modifyBatch, token, actor, errors } = await joinAs(sandbox, "GM");
  const wound = (system: object) =>
    ({
      action: "update",
      documentName: "Actor",
      parent: token("first"),
      updates: [{ _id: id("goblin"), system }],
    }) as const;
  const card = (name: string) =>
    ({ action: "create", documentName: "ChatMessage", data: [{ _id: id(name) }], keepId: true }) as const;

  await modifyBatch([wound({ hp: 4 }), card("once")]);
  await expect(modifyBatch([wound({ hp: 1 }), card("once")])).rejects.toThrow("already exists");
  vi.spyOn(console, "error").mockImplementationOnce(() => {});
  expect(await modifyBatch([card("twice"), wound({ stance: "asleep" })])).toEqual([]);

  expect(errors.at(-1)).toContain("asleep is not a valid choice");
  expect([token("first").actor?.system, actor("goblin").system]).toMatchObject([{ hp: 4 }, { hp: 8 }]);
  expect(sandbox.writes).toEqual([{ user: "GM", action: "batch", documentName: "Actor,ChatMessage", count: 2 }]);
});

test("socket messages keep their order, name their sender, and reach every tab but the sender's", async () => {
  const sandbox = await openSandbox();
  const tabs = [await joinAs(sandbox, "GM"), await joinAs(sandbox, "GM"), await joinAs(sandbox, "Player")];
  const heard = tabs.map(({ game }) => {
    const log: string[] = [];
    game.socket.on("system.trial", (word, sender) => log.push(`${word} from ${game.users.get(sender)?.name}`));
    return log;
  });
  const { socket } = present(tabs[0]).game;
  socket.emit("system.trial", "secret", { recipients: [id("gm")] });
  socket.emit("system.trial", "news");
  await expect.poll(() => heard).toEqual([[], ["secret from GM", "news from GM"], ["news from GM"]]);
});

test("the server turns away other sites and unknown users", async () => {
  const { url } = await openSandbox();
  expect((await fetch(`${url}/api/users`, { headers: { origin: "http://elsewhere.test" } })).status).toBe(403);
  expect(await (await fetch(`${url}/game?user=Nobody`)).text()).toContain("Its users are: GM, Player");
});
