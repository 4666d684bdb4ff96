import { describe, expect, test, vi } from "vitest";
import type { Movement } from "../../sandbox/client/core/documents/movement";
import { id, joinAs, openSandbox, present } from "./support";

describe.each([13, 14] as const)("on v%i", (generation) => {
  const asGm = async () => joinAs(await openSandbox(generation), "GM");

  test("a scene's grid stores plain data and follows the diagonal setting", async () => {
    const { game } = await asGm();
    const scene = present(game.scenes.active);
    await game.settings.set("core", "gridDiagonals", 3);
    expect(
      scene.grid.measurePath([
        { x: 0, y: 0 },
        { x: 100, y: 100 },
      ]).distance,
    ).toBe(2);
    await scene.update({ grid: { type: 4, units: "m" } });
    expect(scene.grid.isHexagonal).toBe(true);
    expect(scene.toObject(false).grid).toEqual({ type: 4, size: 100, distance: 1, units: "m" });
  });

  test("movement is recorded only in a started combat, from its origin and through every space", async () => {
    const { token, combat } = await asGm();
    const hero = token("hero");
    await hero.update({ x: 100 });
    expect(hero.movementHistory).toEqual([]);
    await combat.startCombat();
    await hero.update({ x: 300 });
    await hero.update({ y: 100 });
    const path = hero.movementHistory.map(({ x, y, cost, intermediate }) => [x, y, cost, intermediate]);
    expect(path).toEqual([
      [100, 0, 0, false],
      [200, 0, 1, true],
      [300, 0, 1, false],
      [300, 100, 1, false],
    ]);
  });

  test("a history is cleared at the start of a turn, on leaving and when the combat ends", async () => {
    const { token, combat } = await asGm();
    const names = ["hero", "first", "second"];
    const lengths = () => names.map((name) => token(name).movementHistory.length);
    const moveAll = (x: number) => Promise.all(names.map((name) => token(name).update({ x })));
    await combat.startCombat();
    await moveAll(100);
    await combat.nextTurn();
    await vi.waitFor(() => expect(lengths()).toEqual(generation === 13 ? [2, 0, 2] : [0, 0, 0]));
    await combat.clearMovementHistories();
    await moveAll(200);
    await combat.combatants.get(id("second"))?.delete();
    await vi.waitFor(() => expect(lengths()).toEqual([2, 2, 0]));
    await combat.delete();
    await vi.waitFor(() => expect(lengths()).toEqual([0, 0, 0]));
  });

  test("a drag turns the token unless a hook says not to, and a hook can refuse the move", async () => {
    const { token, Hooks } = await asGm();
    const hero = token("hero");
    const drag = (to: object) => hero.update(to, { movement: { [hero.id]: { method: "dragging" } } });
    const heard: string[] = [];
    const hooks = ["preUpdateToken", "preMoveToken", "updateToken", "moveToken"];
    for (const hook of hooks) Hooks.on(hook, () => heard.push(hook));
    await drag({ x: 100 });
    expect([heard, hero.rotation]).toEqual([hooks, 270]);
    await hero.update({ y: 100 });
    Hooks.once("preMoveToken", (_: unknown, movement: Movement) => void (movement.autoRotate = false));
    await drag({ x: 0 });
    Hooks.once("preMoveToken", () => false);
    expect(await drag({ x: 500 })).toBeUndefined();
    expect(hero).toMatchObject({ x: 0, y: 100, rotation: 270 });
  });

  test("a region holds the points within its shapes and heights, but not its holes", async () => {
    const scene = present((await asGm()).game.scenes.active);
    const shapes = [
      { type: "rectangle", x: 0, y: 0, width: 400, height: 400 },
      { type: "ellipse", x: 200, y: 200, radiusX: 100, radiusY: 20, rotation: 90, hole: true },
      { type: "polygon", points: [500, 0, 700, 0, 500, 200] },
    ];
    await scene.createEmbeddedDocuments("Region", [{ name: "Moat", shapes, elevation: { top: 10 } }]);
    const moat = present(scene.regions.getName("Moat"));
    const holds = (x: number, y: number, elevation = 0) => moat.testPoint({ x, y, elevation });
    expect([holds(280, 200), holds(550, 50), holds(50, 50, -99)]).toEqual([true, true, true]);
    expect([holds(200, 280), holds(690, 190), holds(50, 50, 11)]).toEqual([false, false, false]);
  });

  test("every client hears tokens enter and leave, and a behaviour's type must be declared", async () => {
    const sandbox = await openSandbox(generation);
    const [gm, player] = [await joinAs(sandbox, "GM"), await joinAs(sandbox, "Player")];
    const scene = present(gm.game.scenes.active);
    const shapes = [{ type: "rectangle", x: 200, y: 0, width: 100, height: 100 }];
    await scene.createEmbeddedDocuments("Region", [{ name: "Bog", shapes, behaviors: [{ type: "bog" }] }]);
    const bog = present(scene.regions.getName("Bog"));
    await player.token("hero").update({ x: 200 });
    await gm.token("first").update({ x: 200 });
    await gm.token("hero").update({ x: 300 });
    expect([...bog.tokens].map(({ name }) => name)).toEqual(["first"]);
    expect(gm.token("first").regions?.has(bog)).toBe(true);
    await bog.behaviors.contents[0]?.update({ disabled: true });
    const expected = ["tokenEnter hero", "tokenEnter first", "tokenExit hero", "tokenExit first"];
    await vi.waitFor(() => expect([gm.crossings, player.crossings]).toEqual([expected, expected]));
    vi.spyOn(console, "error").mockImplementationOnce(() => undefined);
    expect(await bog.createEmbeddedDocuments("RegionBehavior", [{ type: "lava" }])).toEqual([]);
    expect(gm.errors).toEqual([expect.stringContaining("manifest declares")]);
  });
});
