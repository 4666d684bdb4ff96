#!/usr/bin/env node
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import strings from "../../lang/en/cli.json";
import { version } from "../../system.json";
import { defaultFolders, findSystemsFolder, findUserData } from "./data-folder";
import { install } from "./install";
import { format } from "./messages";

/** The build puts this command in `dist/cli`, beside `dist/affray`. */
const builtSystem = fileURLToPath(new URL("../affray", import.meta.url));

function defaultUserData(): string {
  const { platform, env } = process;
  return env.FOUNDRY_VTT_DATA_PATH || findUserData(defaultFolders({ platform, env, home: homedir() }));
}

const program = new Command("affray").description(strings.help.affray).version(version);

program
  .command("install")
  .description(strings.help.install)
  .option("--data <dir>", strings.help.data)
  .addHelpText("after", `\n${strings.help.defaults}`)
  .action(({ data }: { data?: string }) => {
    const folder = install(builtSystem, findSystemsFolder(data ?? defaultUserData()));
    console.log(format(strings.installed, { version, folder }));
  });

try {
  program.parse();
} catch (error) {
  if (!(error instanceof Error)) throw error;
  program.error(format(strings.error, { reason: error.message }));
}
