import { Command, InvalidArgumentError, Option } from "commander";
import { startSandbox } from "../sandbox/server/index";
import { STARTERS } from "../sandbox/world/starters";
import { buildSandbox } from "./build/sandbox";
import { buildSystem } from "./build/system";
import { built } from "./paths";

function wholeNumberUpTo(max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > max) {
      throw new InvalidArgumentError(`Give a whole number from 0 to ${max}.`);
    }
    return Number(text);
  };
}

const command = new Command("npm start --")
  .description("Build Affray and serve it in the sandbox, on this machine only.")
  .option("--port <number>", "port to listen on; 0 takes any free one", wholeNumberUpTo(65_535), 30_000)
  .addOption(new Option("--foundry <version>", "Foundry version to pose as").choices(["13", "14"]).default("14"))
  .addOption(
    new Option("--preset <name>", "rule set whose starter fight to open")
      .choices(Object.keys(STARTERS))
      .default("agrimoor"),
  )
  .option("--latency <ms>", "network delay to simulate", wholeNumberUpTo(10_000), 10)
  .parse();
const { port, foundry, latency, preset } = command.opts<{
  port: number;
  foundry: string;
  latency: number;
  preset: keyof typeof STARTERS;
}>();

await Promise.all([buildSystem(), buildSandbox()]);

try {
  const { url } = await startSandbox({
    port,
    generation: foundry === "13" ? 13 : 14,
    latency: [latency, latency],
    systemDir: built.system,
    clientDir: built.sandboxClient,
    world: STARTERS[preset].world(),
    starters: STARTERS,
  });
  console.log(`Affray's sandbox, posing as Foundry ${foundry}, is at ${url} (Ctrl+C stops it and resets the world)`);
} catch (error) {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall !== "listen") throw error;
  const cause = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`;
  command.error(`error: port ${port} ${cause}. Choose another with: npm start -- --port <number>`);
}
