import { intersection, maxBy, union } from "es-toolkit";

function letterPairs(word: string): string[] {
  const padded = ` ${word.toLowerCase()} `;
  return [...new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)))];
}

/** The known name that is spelt most like this one. */
export function nearest(name: string, known: readonly string[]): string {
  const pairs = letterPairs(name);
  const likeness = (other: string): number => {
    const theirs = letterPairs(other);
    return intersection(pairs, theirs).length / union(pairs, theirs).length;
  };
  return maxBy(known, likeness) ?? "";
}
