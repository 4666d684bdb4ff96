import type { Page } from "playwright-core";
import type { World } from "../sandbox/common/world";
import { startSandbox } from "../sandbox/server/index";
import { closeBrowser, sharedBrowser } from "../test/browser/support/browser";
import { built } from "./paths";

export type Join = (user: string) => Promise<Page>;

/** Serves the built system with no latency, for a script that plays it in a browser. */
export async function onStage<Result>(world: World, play: (join: Join) => Promise<Result>): Promise<Result> {
  const folders = { systemDir: built.system, clientDir: built.sandboxClient };
  const sandbox = await startSandbox({ port: 0, generation: 14, latency: [0, 0], world, ...folders });
  const browser = await sharedBrowser();
  try {
    return await play(async (user) => {
      const page = await browser.newPage({ viewport: { width: 1700, height: 900 } });
      await page.goto(`${sandbox.url}/game?user=${user}`);
      await page.waitForFunction(`globalThis.game?.ready && game.settings.get("affray", "dataFormat") > 0`);
      return page;
    });
  } finally {
    await closeBrowser();
    await sandbox.close();
  }
}
