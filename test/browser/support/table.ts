import type { BrowserContext, Page } from "playwright-core";
import { describe } from "vitest";
import { startSandbox } from "../../../sandbox/server/index";
import { starterWorld } from "../../../sandbox/world/index";
import { built } from "../../../scripts/paths";
import { sharedBrowser } from "./browser";

type SandboxOptions = Parameters<typeof startSandbox>[0];
type TableOptions = Pick<SandboxOptions, "generation"> & Partial<Pick<SandboxOptions, "world" | "latency">>;

export type Generation = SandboxOptions["generation"];
export type Table = Awaited<ReturnType<typeof openTable>>;

/** Runs a suite once for each Foundry version that the sandbox can pose as. */
export function eachPose(name: string, suite: (generation: Generation) => void): void {
  describe.each([13, 14] as const)(`${name} (v%i)`, suite);
}

/** Starts a sandbox on the built system, for users to join in a real browser. */
export async function openTable({ generation, world = starterWorld(), latency = [1, 10] }: TableOptions) {
  const browser = await sharedBrowser();
  const sandbox = await startSandbox({
    port: 0,
    generation,
    latency,
    world,
    systemDir: built.system,
    clientDir: built.sandboxClient,
  });
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];

  return {
    url: sandbox.url,
    get writes() {
      return sandbox.writes;
    },
    snapshot: () => sandbox.snapshot(),
    /** Everything that went wrong in any page. A test takes those that it expects with `errors.splice(0)`. */
    errors,

    async join(userName: string): Promise<Page> {
      const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
      contexts.push(context);
      context.setDefaultTimeout(20_000);
      const page = await context.newPage();
      collectErrors(page, (error) => errors.push(`${userName}: ${error}`));
      await page.goto(new URL(`/game?user=${encodeURIComponent(userName)}`, sandbox.url).href);
      await page.waitForFunction("globalThis.game?.ready === true").catch((cause) => {
        throw new Error([`The game never became ready for ${userName}.`, ...errors].join("\n"), { cause });
      });
      return page;
    },

    async close(): Promise<void> {
      // Read first, since closing one page may cut off what another is waiting for.
      const unexpected = errors.splice(0);
      await Promise.all(contexts.map((context) => context.close()));
      await sandbox.close();
      if (unexpected.length > 0) throw new Error(["Errors at the table:", ...unexpected].join("\n"));
    },
  };
}

function collectErrors(page: Page, report: (error: string) => void): void {
  page.on("pageerror", (error) => report(error.stack || error.message));
  page.on("console", (message) => {
    if (message.type() === "error") report(message.text());
  });
  page.on("response", (response) => {
    if (response.status() >= 400) report(`${response.status()} ${response.url()}`);
  });
  page.on("requestfailed", (request) => {
    // The browser itself abandons requests on a reload, and for images that a new render has replaced.
    const reason = request.failure()?.errorText;
    if (reason !== "net::ERR_ABORTED") report(`${reason} ${request.url()}`);
  });
}

declare const CONFIG: { Dice: { randomUniform: (() => number) & { queue?: number[] } } };

/** Fixes the next dice that this page rolls, after any already loaded. Later dice are random again. */
export async function loadDice(page: Page, dice: (readonly [sides: number, face: number])[]): Promise<void> {
  const uniforms = dice.map(([sides, face]) => {
    if (!Number.isInteger(face) || face < 1 || face > sides) throw new RangeError(`A d${sides} has no face ${face}.`);
    // A die shows ceil((1 - u) * sides); the middle of the face's interval is safe from rounding.
    return 1 - (face - 0.5) / sides;
  });
  await page.evaluate((values) => {
    const queue = [...(CONFIG.Dice.randomUniform.queue ?? []), ...values];
    CONFIG.Dice.randomUniform = Object.assign(() => queue.shift() ?? Math.random(), { queue });
  }, uniforms);
}
