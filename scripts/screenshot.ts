import type { Page } from "playwright-core";
import { idFor, starterWorld } from "../sandbox/world/index";
import { fromRoot } from "./paths";
import { onStage } from "./stage";

const combat = idFor("Fight");

async function play(page: Page, command: object, dice: [sides: number, face: number][] = []): Promise<void> {
  const draws = dice.map(([sides, face]) => 1 - (face - 0.5) / sides);
  await page.evaluate(`{
    const draws = ${JSON.stringify(draws)};
    CONFIG.Dice.randomUniform = () => draws.shift() ?? Math.random();
    game.system.api.act(${JSON.stringify(command)}).then(Boolean);
  }`);
}

function attack(who: string, weapon: string, target: string): object {
  const token = (name: string): string => `Scene.${idFor("The Barrow")}.Token.${idFor(name)}`;
  return { kind: "attack", attacks: [{ who: token(who), weapon: idFor(weapon), aims: [{ target: token(target) }] }] };
}

await onStage(starterWorld(), async (join) => {
  const gm = await join("Gamemaster");
  await play(gm, { kind: "begin", combat }, [
    [4, 3],
    [4, 2],
  ]);
  await play(gm, attack("Aldric", "Sword", "Goblin 1"), [
    [20, 14],
    [8, 5],
  ]);
  await play(gm, { kind: "advance", combat });
  await play(gm, attack("Goblin 4", "Spear", "Tamsin"), [
    [20, 18],
    [6, 6],
  ]);
  await gm.locator("#sidebar-tabs").getByRole("button", { name: "Combat" }).click({ button: "right" });
  await gm.locator("#combat-popout").waitFor();
  await gm.evaluate(
    `foundry.applications.instances.get("combat-popout").setPosition({ left: 1090, top: 50, height: 720 })`,
  );
  await gm.evaluate(
    `game.actors.getName("Aldric").sheet.render({ force: true, position: { left: 10, top: 50, height: 620 } }).then(Boolean)`,
  );
  await gm.evaluate(`canvas.pan({ x: 680, y: 700 })`);
  await gm.waitForTimeout(500);
  await gm.screenshot({ path: fromRoot("docs/screenshot.png") });
});
