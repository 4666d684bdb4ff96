import { setTimeout as sleep } from "node:timers/promises";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** One direction of one connection: runs each piece of work late, but never out of order. */
export type Lane = (work: () => void) => void;

export function laneMaker([least, most]: readonly [number, number], seed: number): () => Lane {
  const random = xoroshiro128plus(seed);
  return () => {
    let last: Promise<unknown> = Promise.resolve();
    return (work) => {
      last = Promise.all([last, sleep(uniformInt(random, least, most))])
        .then(work)
        .catch(console.error);
    };
  };
}
