import { chmod } from "node:fs/promises";
import path from "node:path";
import { built, fromRoot } from "../paths";
import { bundle } from "./bundle";

/** Builds the `affray` command with its libraries inside, so that the package needs no dependencies. */
export async function buildCli(): Promise<void> {
  await bundle({
    ssr: { noExternal: true },
    build: {
      ssr: fromRoot("src/cli/affray.ts"),
      outDir: path.dirname(built.bin),
      rolldownOptions: { output: { entryFileNames: path.basename(built.bin) } },
    },
  });
  await chmod(built.bin, 0o755);
}
