import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { countFace, type Dice } from "./formula";
import type { Table } from "./table";

/** Forecasts and property tests: the same seed gives the same dice, and no notes are taken. */
export function seededTable(seed: number): Table {
  const generator = xoroshiro128plus(seed);
  return {
    roll(dice: Dice): number {
      let total = 0;
      for (let die = 0; die < dice.count; die++) total = countFace(dice, total, uniformInt(generator, 1, dice.sides));
      return total;
    },
  };
}
