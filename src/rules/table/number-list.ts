import { range } from "es-toolkit";
import { plainFigures } from "./formula";
import { refuse, within } from "./refusal";

/** Reads a list such as `2, 5-7`, of numbers from 1 to `most`. `what` is a language key under AFFRAY.Term. */
export function readList(what: string, text: string, most: number): number[] {
  const entries = plainFigures(text).split(/[,; ]/).filter(Boolean);
  const numbers = entries.flatMap((entry) => {
    const match = /^(\d+)(?:-(\d+))?$/.exec(entry) ?? refuse({ say: "listUnreadable", values: { text: entry } });
    const ends = [match[1], match[2] ?? match[1]].map((end) => within(what, Number(end), 1, most));
    return range(Math.min(...ends), Math.max(...ends) + 1);
  });
  return [...new Set(numbers)];
}

export function writeList(numbers: ReadonlySet<number>): string {
  const sorted = [...numbers].sort((a, b) => a - b);
  const lasts = sorted.filter((number) => !numbers.has(number + 1));
  return sorted
    .filter((number) => !numbers.has(number - 1))
    .map((first, index) => (first === lasts[index] ? String(first) : `${first}–${lasts[index]}`))
    .join(", ");
}
