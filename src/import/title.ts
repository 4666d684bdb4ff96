import { trimEnd } from "es-toolkit";
import { PAGE_NUMBER } from "./fields";
import { tidy } from "./phrases";

export interface Title {
  readonly name: string;
  /** As printed: a number, or dice. */
  readonly count: string | null;
  /** It was picked out of a sentence. */
  readonly guessed: boolean;
  readonly start: number;
}

const FURTHEST = 1500;
const LONGEST_LINE = 200;
const NUMBERS = (
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen " +
  "eighteen nineteen twenty"
).split(" ");
const DICE = String.raw`\d{1,6}(?:d\d{1,3}(?:[+-]\d{1,2})?|-\d{1,3})?`;
const AMOUNT = `${DICE}|${NUMBERS.join("|")}`;
const COUNT_BEFORE = new RegExp(String.raw`^(${AMOUNT})(?: ?[x×])? (?=\p{L})`, "iu");
const COUNT_AFTER = new RegExp(String.raw` ?[([](?:[x×] ?)?(${DICE})[)\]]|(?: x| ?×) ?(\d{1,6})$`, "i");
const NOUN_PHRASE = new RegExp(String.raw`^.*(?<![^ ])((?:${AMOUNT}|an?|the) (?:[^ ]+ ){0,3}[^ ]+)$`, "iu");
const SENTENCE_WORD = /\b(?:is|are|has|have|holds?|contains?|here|there|inside|by|with|in|on|and)\b/i;
const TITLE_CASE = /^(?:\d+ )?\p{Lu}\p{Ll}[^ ]*(?: (?:\p{Lu}[^ ]*|of|the|and|in|on|with))*$/u;
const WRAPPED_COUNT = new RegExp(String.raw`(?:^| )(?:${AMOUNT})(?: [\p{L}-]+){0,2}$`, "iu");
const ROOM_NUMBER = /^(?:#+ )?(?:[A-Z]?\d{1,3}[a-z]?[.):] )?/;

function bare(line: string): string {
  return tidy(trimEnd(line, [..." \n:([-.,;|*=#"]).replace(/^[)\].| ]+/, ""));
}

function named(phrase: string, guessed: boolean, start: number): Title {
  const counted = COUNT_BEFORE.exec(phrase) ?? COUNT_AFTER.exec(phrase);
  const printed = counted?.[1] ?? counted?.[2] ?? null;
  const spelt = NUMBERS.indexOf(printed?.toLowerCase() ?? "") + 1;
  const name = bare(phrase.replace(counted?.[0] ?? "", "").replaceAll("*", "")).replace(
    guessed ? /^(?:an?|the) /i : /^an? /i,
    "",
  );
  return { name, count: spelt > 0 ? String(spelt) : printed, guessed, start };
}

/** The name that runs straight into a block, which may be the last words of a sentence. */
function runIn(lead: string, start: number): Title {
  const sentence = /^.*(?:(?<!\b(?:St|Mr|Dr|Lt|Sgt|Capt))[.!?]|:| -) (?=.*\p{L}{2})(?![^(]*\))/u;
  const whole = bare(lead).replace(ROOM_NUMBER, "");
  const phrase = whole.replace(sentence, "");
  const words = phrase.replace(/ ?\([^()]*\)/g, "");
  const isLong = SENTENCE_WORD.test(words) || words.split(" ").length > 6;
  const isProse = (isLong && !TITLE_CASE.test(words)) || /^\p{L}.* \d+ \p{Ll}/u.test(words);
  const guessed = isProse && !(COUNT_BEFORE.test(words) && !NOUN_PHRASE.test(words.slice(1)));
  const chosen = (guessed && NOUN_PHRASE.exec(phrase)?.[1]) || phrase;
  return named(chosen, guessed, start + Math.max(0, lead.lastIndexOf(chosen)));
}

function isTitle(line: string, below: string): boolean {
  if (/^#+ /.test(line)) return true;
  const wraps = /^\p{Ll}/u.test(below) && /\p{Lu}/u.test(line);
  return line.length <= 60 && !wraps && !/[.!?,;]$/.test(line) && line.split(" ").length <= 7;
}

/** Finds what a block is called, in the text between the block before it and its first label. */
export function findTitle(text: string, from: number, to: number): Title {
  let start = Math.max(from, to - FURTHEST);
  const lines = text
    .slice(start, to)
    .split("\n")
    .map((whole) => {
      const line = whole.slice(-LONGEST_LINE);
      start += whole.length + 1;
      return { line, start: start - 1 - line.length };
    })
    .reverse();
  const worded = lines.filter(({ line }) => /\p{L}/u.test(line) && !PAGE_NUMBER.test(line));
  const [nearest, above] = worded;
  if (!nearest) return { name: "", count: null, guessed: false, start: to };

  if (nearest === lines[0] || /[:(]$/.test(nearest.line) || lines[0]?.line === "(") {
    const title = runIn(nearest.line, nearest.start);
    const wrapped = above && above === lines[1] && title.count === null && WRAPPED_COUNT.test(above.line);
    const isSentence = wrapped && (above.line.length > 30 || SENTENCE_WORD.test(above.line) || /^\d/.test(above.line));
    return isSentence ? runIn(`${above.line} ${nearest.line}`, above.start) : title;
  }
  const heading = worded.find(({ line }, index) => isTitle(line, worded[index - 1]?.line ?? ""));
  if (heading) return named(bare(heading.line.replace(ROOM_NUMBER, "")), false, heading.start);
  return { ...runIn(nearest.line, nearest.start), guessed: true };
}
