import { spawnSync } from "node:child_process";
import { fromRoot } from "./paths";

// Named by path, since `tsc` may be the TypeScript 5.9 that ESLint needs, which gives up on Foundry's types.
const tsc = fromRoot("node_modules/typescript7/bin/tsc");

for (const project of [".", "src/rules", "src/import", "src/cli", "sandbox", "scripts"]) {
  const { status } = spawnSync(process.execPath, [tsc, "--project", fromRoot(project)], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
