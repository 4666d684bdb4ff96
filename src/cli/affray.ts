#!/usr/bin/env node
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import { Command, Option } from "commander";
import strings from "../../lang/en/cli.json";
import { version } from "../../system.json";
import { AC_DIRECTIONS, DIALECTS } from "../import/monster";
import { defaultFolders, findSystemsFolder, findUserData } from "./data-folder";
import { importFile, type ImportOptions } from "./import";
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

program
  .command("import")
  .description(strings.help.import)
  .argument("<file>", strings.help.file)
  .option("--json", strings.help.json)
  .addOption(new Option("--actors", strings.help.actors).conflicts("json"))
  .addOption(new Option("--dialect <name>", strings.help.dialect).choices(DIALECTS))
  .addOption(new Option("--ac <direction>", strings.help.ac).choices(AC_DIRECTIONS))
  .addHelpText("after", `\n${strings.help.importing}`)
  .action(async (file: string, options: ImportOptions) => console.log(await importFile(file, options)));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Error)) throw error;
  program.error(format(strings.error, { reason: error.message }));
}
