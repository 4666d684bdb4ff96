import { Argument, Command } from "commander";
import { buildCli } from "./build/cli";
import { buildSandbox } from "./build/sandbox";
import { buildSystem } from "./build/system";

const builders = { system: buildSystem, sandbox: buildSandbox, cli: buildCli };
const names = Object.keys(builders);

await new Command("npm run build --")
  .description("Build into dist/, or into the folder that AFFRAY_DIST names.")
  .addArgument(new Argument("[parts...]", "what to build").choices(names).default(names, "all"))
  .action(async (parts: (keyof typeof builders)[]) => {
    await Promise.all(parts.map((part) => builders[part]()));
  })
  .parseAsync();
