const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(ss|us|is|ops|\bgas)$/i, "$1"],
  [/(wol|\bel|dwar|thie)ves$/i, "$1f"],
  [/(zomb|[pn]ix|brown|gen|kelp)ies$/i, "$1ie"],
  [/ies$/i, "y"],
  [/(ch|sh|x|ss)es$/i, "$1"],
  [/(?<!sha|specim)men$/i, "man"],
  [/s$/i, ""],
];

/** What one of a band is called, so that its tokens are "Goblin 1" and not "Goblins 1". */
export function singular(name: string): string {
  return name.replace(/^.*?(?=[- ](?:of|at|with|in)[- ]|,| \(|$)/i, (head) => {
    const [ending, replacement = ""] = ENDINGS.find(([pattern]) => pattern.test(head)) ?? [];
    if (!ending) return head;
    const one = head.replace(ending, replacement);
    return head === head.toUpperCase() ? one.toUpperCase() : one.replace(/(?<=^| )man$/, "Man");
  });
}
