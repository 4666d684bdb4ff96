import { execFileSync } from "node:child_process";
import path from "node:path";
import { median, range } from "es-toolkit";
import { goblin, starterWorld } from "../sandbox/world/index";
import { CASES, PRELUDE } from "./bench/cases";
import { startUpBytes } from "./bench/script-size";
import { built } from "./paths";
import { onStage } from "./stage";

const RUNS = 15;

/** The median milliseconds of each case, in a fight of this many combatants with this many cards in the log. */
function measure(combatants: number, cards: number): Promise<number[]> {
  const goblins = range(combatants - 4).map((index) => goblin(index + 1, [index % 20, Math.floor(index / 20)], 9999));
  return onStage(starterWorld(goblins), async (join) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(`${PRELUDE}; setUp(${cards})`);
    const medians: number[] = [];
    for (const { run, after = "" } of CASES) {
      const times: number[] = [];
      for (let index = 0; index < RUNS; index++) {
        times.push(await gm.evaluate<number>(`timed(async () => { ${run} }, async () => { ${after} })`));
      }
      medians.push(median(times));
    }
    return medians;
  });
}

function startUp(): number {
  const start = performance.now();
  execFileSync(process.execPath, [built.bin, "--version"]);
  return performance.now() - start;
}

const small = await measure(10, 0);
const large = await measure(200, 5000);
console.table(
  Object.fromEntries(
    CASES.map(({ name }, index) => [
      name,
      { "10 combatants, ms": small[index]?.toFixed(1), "200 and 5,000 cards, ms": large[index]?.toFixed(1) },
    ]),
  ),
);
console.log(`The command starts in ${median(range(RUNS).map(startUp)).toFixed(0)} ms.`);
console.log(
  `Foundry loads ${(startUpBytes(path.join(built.system, "affray.js")) / 1000).toFixed(1)} kB of gzipped script at start.`,
);
