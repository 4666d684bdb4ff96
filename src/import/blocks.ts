import { cutField, findFields, PAGE_NUMBER, type Field } from "./fields";
import { makeBlock, type Key } from "./labels";
import { findTitle, type Title } from "./title";

export interface Block {
  readonly title: Title;
  readonly fields: readonly Field[];
  /** The lines that follow its last field, such as special abilities. */
  readonly after: string;
  readonly end: number;
}

/** Fields that follow one another, with no key but "other" twice unless runs have been joined. */
interface Run {
  readonly fields: Field[];
  readonly keys: Set<Key>;
}

const LONGEST_INTERRUPTION = 300;
const LONGEST_AFTERWORD = 3000;

function interrupts(tail: string): boolean {
  return tail.startsWith(")") || tail.split("\n").some((line) => /[\p{L}\d]/u.test(line) && !PAGE_NUMBER.test(line));
}

function findRuns(fields: readonly Field[]): Run[] {
  const runs: Run[] = [];
  let run: Run | null = null;
  for (const field of fields) {
    // A description may begin like a field: "Attacks by ramming".
    const opening = run?.fields[0];
    if (field.key === "attacks" && opening?.key === "attacks" && !opening.hasColon && !/\d/.test(opening.value)) {
      run?.fields.shift();
      run?.keys.delete("attacks");
    }
    if (!run || (field.key !== "other" && run.keys.has(field.key))) runs.push((run = { fields: [], keys: new Set() }));
    run.fields.push(field);
    run.keys.add(field.key);
    if (interrupts(field.tail)) run = null;
  }
  return runs;
}

/** Whether a run is the rest of the one before, cut off by a running head, an unknown field or a repeated label. */
function resumes(earlier: Run, run: Run): boolean {
  const [last, first] = [earlier.fields.at(-1), run.fields[0]];
  if (!last || !first || last.tail.length > LONGEST_INTERRUPTION || /^\)|\n#+ /.test(last.tail)) return false;
  const [wasWhole, isWhole] = [makeBlock(earlier.keys), makeBlock(run.keys)];
  const repeats = [...run.keys].some((key) => key !== "other" && earlier.keys.has(key));
  if (repeats) return wasWhole && !isWhole && !interrupts(last.tail) && !first.opensLine;
  if (wasWhole) return run.fields.length > 1 || (first.hasColon && !/\n\n./.test(last.tail));
  if (earlier.keys.has("ac") || earlier.keys.has("hitDice")) return first.opensLine && !isWhole;
  // Stray labels in a description must not reach past the next monster's name.
  const endsInName = /\n[\p{L} ,;'()*-]+\n+[| ]*$/u.test(last.tail) && earlier.fields.length < 3;
  return first.opensLine && last.opensLine && !endsInName;
}

function joinRuns(runs: readonly Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const earlier = joined.at(-1);
    if (earlier && resumes(earlier, run)) {
      for (const field of run.fields) earlier.fields.push(field);
      for (const key of run.keys) earlier.keys.add(key);
    } else joined.push(run);
  }
  return joined;
}

/** Where two blocks share a line with no full stop, the second's name is at the end of the first's last value. */
function releaseName({ fields }: Run, next: Run | undefined, text: string): void {
  const last = fields.at(-1);
  if (!last || last.tail || last.valueEnd !== next?.fields[0]?.start) return;
  const gap = text.slice(last.valueStart, last.valueEnd);
  const name = / (?:\d+ )?\p{Lu}[\p{L}' *-]{2,60}(?:\(\d+\)|[x×]\d+)?[:( ]*$/u.exec(gap);
  if (name) fields[fields.length - 1] = cutField(last, gap, name.index);
}

/** The rest of the paragraph, and any list of "Name: what it does" under it. */
function afterword(text: string): string {
  if (text.startsWith(")")) return ")";
  const end = /\n#+ |\n\n(?!\n|\p{L}[\p{L} '-]{1,30}: )/u.exec(text)?.index;
  return text.slice(0, end);
}

export function findBlocks(text: string): Block[] {
  const runs = joinRuns(findRuns(findFields(text))).filter(({ keys }) => makeBlock(keys));
  runs.forEach((run, index) => releaseName(run, runs[index + 1], text));
  const endOf = (run: Run | undefined): number => run?.fields.at(-1)?.valueEnd ?? 0;
  const titled = runs.map((run, index) => ({
    run,
    title: findTitle(text, endOf(runs[index - 1]), run.fields[0]?.start ?? 0),
  }));
  return titled.map(({ run, title }, index) => {
    const from = endOf(run);
    const limit = Math.min(from + LONGEST_AFTERWORD, titled[index + 1]?.title.start ?? text.length);
    const after = afterword(text.slice(from, limit));
    return { title, fields: run.fields, after, end: from + after.trimEnd().length };
  });
}
