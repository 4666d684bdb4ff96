import path from "node:path";
import { median } from "es-toolkit";
import type { World } from "../sandbox/common/world";
import { CASES, PRELUDE, ROUND_CASES, type Case } from "./bench/cases";
import { statBlocks, timeCommand } from "./bench/command";
import { startUpBytes } from "./bench/script-size";
import { asuFight, goblinFight, warbandsFight } from "./bench/worlds";
import { built } from "./paths";
import { onStage } from "./stage";

const RUNS = 9;

/** The median milliseconds of each case, with this many cards in the log. */
function measure(world: World, cards: number, cases: readonly Case[]): Promise<number[]> {
  return onStage(world, async (join) => {
    const gm = await join("Gamemaster");
    await gm.evaluate(`${PRELUDE}; setUp(${cards})`);
    const medians: number[] = [];
    for (const { run, after = "" } of cases) {
      const times: number[] = [];
      for (let index = 0; index < RUNS; index++) {
        times.push(await gm.evaluate<number>(`timed(async () => { ${run} }, async () => { ${after} })`));
      }
      medians.push(median(times));
    }
    return medians;
  });
}

const suites = {
  Agrimoor: [goblinFight, CASES],
  Warbands: [warbandsFight, ROUND_CASES],
  ASU: [asuFight, ROUND_CASES],
} as const;
const rows: Record<string, object> = {};
for (const [preset, [fightOf, cases]] of Object.entries(suites)) {
  const small = await measure(fightOf(10), 0, cases);
  const large = await measure(fightOf(200), 5000, cases);
  for (const [index, { name }] of cases.entries()) {
    rows[`${preset}: ${name}`] = {
      "10 combatants, ms": small[index]?.toFixed(0),
      "200 and 5,000 cards, ms": large[index]?.toFixed(0),
    };
  }
}
console.table(rows);
console.log(`The command starts in ${timeCommand(["--version"]).toFixed(0)} ms.`);
for (const count of [1000, 10_000]) {
  console.log(
    `It imports ${count} stat blocks in ${timeCommand(["import", "-", "--json"], statBlocks(count)).toFixed(0)} ms.`,
  );
}
console.log(
  `Foundry loads ${(startUpBytes(path.join(built.system, "affray.js")) / 1000).toFixed(1)} kB of gzipped script at start.`,
);
