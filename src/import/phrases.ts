import { trimEnd, trimStart } from "es-toolkit";

const SEPARATORS = [..." ,;:|·•/"];

const CLOSERS = [...SEPARATORS, "."];

export const NONE = /^(?:-+|none|nil|n\/?a|not applicable)$/i;

/** One line, without the punctuation that set it apart from its neighbours. */
export function tidy(text: string): string {
  const line = text.replace(/\s{2,}|\n/g, " ");
  return trimEnd(trimStart(line, SEPARATORS), CLOSERS);
}

export function depthChange(character: string): number {
  if (character === "(" || character === "[") return 1;
  return character === ")" || character === "]" ? -1 : 0;
}

/** Splits at a separator, except inside brackets. The pattern must be global. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let [from, scanned, depth] = [0, 0, 0];
  for (const match of text.matchAll(separator)) {
    for (; scanned < match.index; scanned++) depth = Math.max(0, depth + depthChange(text.charAt(scanned)));
    if (depth > 0) continue;
    pieces.push(text.slice(from, match.index));
    from = match.index + match[0].length;
  }
  return [...pieces, text.slice(from)].map(tidy).filter(Boolean);
}

/** Takes off brackets that enclose the whole of a phrase. */
export function unwrap(text: string): string {
  return /^\(([^()]*)\)$/.exec(text)?.[1] ?? /^\[([^[\]]*)\]$/.exec(text)?.[1] ?? text;
}
