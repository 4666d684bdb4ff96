import { execFileSync } from "node:child_process";
import { median, range } from "es-toolkit";
import { built } from "../paths";

/** The median milliseconds of a whole run of the `affray` command. */
export function timeCommand(args: readonly string[], input = ""): number {
  const times = range(5).map(() => {
    const start = performance.now();
    execFileSync(process.execPath, [built.bin, ...args], { input, stdio: ["pipe", "ignore", "inherit"] });
    return performance.now() - start;
  });
  return median(times);
}

export function statBlocks(count: number): string {
  const block = (index: number): string =>
    `Beast ${index}: AC ${index % 10} [${19 - (index % 10)}], HD ${1 + (index % 9)}+1, Att 2 × claw (1d4), 1 × bite (1d8), MV 90’ (30’), ML 8`;
  return range(count).map(block).join("\n\n");
}
