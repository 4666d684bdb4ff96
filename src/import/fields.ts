import { findLabels, type Label } from "./labels";
import { depthChange, tidy } from "./phrases";

export interface Field extends Label {
  readonly value: string;
  readonly valueEnd: number;
  /** What stands between the value and the next label. */
  readonly tail: string;
}

/** No value is longer, which bounds the work that any one field can cause. */
const LONGEST_VALUE = 400;
export const PAGE_NUMBER = /^(?:page |p\. ?|- ?)?[A-Z]?\d{1,3}(?: of \d+| ?-)?$/i;

function continues(label: Label, soFar: string, rest: string, depth: number): boolean {
  if (!/[^\s|]/.test(soFar)) return true;
  const lineEnd = rest.indexOf("\n");
  const line = lineEnd < 0 ? rest : rest.slice(0, lineEnd);
  if (!line || /^[#|]/.test(line)) return false;
  // A line may break in a list of fields that semicolons set apart.
  if (depth > 0 || (soFar.endsWith(";") && /^.{1,60}(?:\n.{1,60})?; ?$/.test(rest))) return true;
  // The next label is on this line: either a separator comes before it, or a monster's name does.
  if (lineEnd < 0) return /[;,·•] ?$/.test(line) || !/\p{L}{3}.*[:(.-] ?$|^\p{Lu}/u.test(line);
  if (PAGE_NUMBER.test(line)) return /[,/+-]$/.test(soFar);
  if (/(?:[,/+×&]|\d-|\b(?:or|and|plus|to|x|by))$/i.test(soFar)) return true;
  if (/^(?:[([/+×]|\d+(?:d\d|['",/-]| ?[x×] ))/.test(line)) return true;
  return ["attacks", "damage", "other"].includes(label.key) && /^\p{Ll}/u.test(line) && /\p{Lu}/u.test(label.label);
}

/** A value runs to the next label, unless its sentence, its line or the brackets round its block end first. */
function valueLength(label: Label, gap: string): number {
  let depth = 0;
  for (let at = 0; at < gap.length; at++) {
    const character = gap.charAt(at);
    depth += depthChange(character);
    if (depth < 0 && !/^.[;,] ?$/.test(gap.slice(at))) return at;
    if (character === "\n" && !continues(label, gap.slice(0, at), gap.slice(at + 1), depth)) return at;
    const endsSentence = character === "." && depth === 0 && /^\.\s[\p{Lu}\d]/u.test(gap.slice(at, at + 3));
    if (endsSentence && !/\b(?:vs|no|max|min)$/i.test(gap.slice(Math.max(0, at - 4), at))) return at + 1;
  }
  return gap.length;
}

export function cutField(label: Label, gap: string, length: number): Field {
  const { key, start, valueStart, hasColon, opensLine } = label;
  const [value, valueEnd, tail] = [tidy(gap.slice(0, length)), valueStart + length, gap.slice(length)];
  return { key, label: label.label, start, valueStart, hasColon, opensLine, value, valueEnd, tail };
}

export function findFields(text: string): Field[] {
  return findLabels(text).map((label, index, labels) => {
    const gap = text.slice(label.valueStart, labels[index + 1]?.start);
    return cutField(label, gap, valueLength(label, gap.slice(0, LONGEST_VALUE)));
  });
}
