import { sortedIndex } from "es-toolkit/compat";
import { findLabels, makeBlock } from "./labels";

type Rewrite = readonly [pattern: RegExp, replace: (match: RegExpExecArray) => string];

/** Text with its typesetting and markup ironed out, which remembers where each part came from. */
export interface PlainText {
  readonly text: string;
  original(start: number, end: number): string;
}

const ENTITIES: Readonly<Record<string, string>> = { nbsp: " ", amp: "&", times: "×", frac12: "½", quot: '"' };
/** Stands in for an escaped star until emphasis has been taken off. */
const LITERAL_STAR = "∗";

/** Turns each row of a table that has a column for each field into an inline block. */
function inlineRows(): Rewrite {
  let heads: string[] = [];
  let lastEnd = 0;
  return [
    /^[^\n|]*\|.*/gm,
    ({ 0: row, index }) => {
      if (index > lastEnd + 1) heads = [];
      lastEnd = index + row.length;
      if (/^[-|: ]+$/.test(row)) return "";
      const cells = row.length > 1000 ? [] : row.replace(/^ ?\|/, "").split("|");
      if (heads.length > 0 && cells.length > 0) {
        const fields = cells.map((cell, column) => (cell.trim() ? (heads[column] ?? "") + cell.trim() : ""));
        return `\n${fields.join("; ")}`;
      }
      if (cells.length < 3 || /(?<![a-z])\d/i.test(row)) return row;
      const keys = cells.map((cell) => findLabels(`${cell.trim()}: 1`)[0]?.key);
      if (!makeBlock(new Set(keys.filter((key) => key !== undefined)))) return row;
      heads = cells.map((cell, column) => (column === 0 && !keys[0] ? "" : `${cell.trim()}: `));
      return "";
    },
  ];
}

function rewrites(): Rewrite[] {
  return [
    [/\r\n?|[\f\v\u0085\u2028\u2029]|<br ?\/?>|<\/(?:p|tr|li|div|h\d)>/gi, () => "\n"],
    [
      /\u00ad\n?|(?!(?<=\P{ASCII})\p{Join_Control})\p{Cf}|`|<\/?(?:b|i|em|strong|span|p|tr|td|th|li|ul|div|h\d|table|tbody)\b[^<>]{0,200}>/giu,
      () => "",
    ],
    // Colours, in text copied from a terminal.
    [/\p{Cc}(?<!\s)\[[\d;]{0,20}m/gu, () => ""],
    [/&(nbsp|amp|times|frac12|quot);/g, ([, name = ""]) => ENTITIES[name] ?? ""],
    [/[\p{Pd}−]/gu, () => "-"],
    [/[“”″]|[’′']{2}/g, () => '"'],
    [/[‘’′´]/g, () => "'"],
    [/(\d?)([¼½¾⅛])/g, ([, whole, part = ""]) => (whole ? `${whole} ` : "") + part.normalize("NFKC")],
    [/[ﬀ-ﬆ！-～⁄]|\p{L}\p{M}{1,4}/gu, ([glyph]) => glyph.normalize("NFKC").replace("⁄", "/")],
    [/\\([*[\]#|+.()-])/g, ([, mark = ""]) => (mark === "*" ? LITERAL_STAR : mark)],
    [/\[([^[\]\n]{1,80})\]\([^()\s]{0,200}[#.:][^()\s]{1,200}\)/g, ([, words = ""]) => words],
    // Emphasis opens before a word, which the stars of hit dice never do.
    [
      /(?<![\p{L}\d*_)])(\*{1,3}|_{1,3})([\p{L}\d#%][^*_\n]{0,300}(?:\n[^*_\n]{1,80})?)\1/gu,
      ([, , words = ""]) => words,
    ],
    [/∗/g, () => "*"],
    [/(?<=[^\s|:])\t(?=[^\n])/g, () => " | "],
    [/[^\S\n]{2,}|[^\S\n ]/g, () => " "],
    [/^ ?(?:> ?){0,4}(?:[-*+•▶►▪●◆] )?| $/gm, () => ""],
    inlineRows(),
    [/(?<=\p{L}{2})-\n(?=\p{Ll}{2})/gu, () => ""],
  ];
}

export function plainText(source: string): PlainText {
  let text = source;
  const passes = rewrites().map(([pattern, replace]) => {
    // Where each change of length ends in the new text, and how far the text has moved by then.
    const [ends, shifts, pieces]: [number[], number[], string[]] = [[], [], []];
    let [from, shift] = [0, 0];
    for (const match of text.matchAll(pattern)) {
      const replacement = replace(match);
      if (replacement === match[0]) continue;
      pieces.push(text.slice(from, match.index), replacement);
      from = match.index + match[0].length;
      shift += match[0].length - replacement.length;
      ends.push(from - shift);
      shifts.push(shift);
    }
    text = pieces.join("") + text.slice(from);
    return { ends, shifts };
  });
  // Markup that was dropped at either edge of a span belongs to it.
  const origin = (offset: number, edge: 0 | 1): number =>
    passes.reduceRight((at, { ends, shifts }) => at + (shifts[sortedIndex(ends, at + edge) - 1] ?? 0), offset);
  return { text, original: (start, end) => source.slice(origin(start, 0), origin(end, 1)).trim() };
}
