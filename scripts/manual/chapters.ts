import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { marked, type Token } from "marked";
import { fromRoot } from "../paths";

export interface Section {
  /** A rule's id, or the chapter's for the text that opens it. */
  readonly topic: string;
  readonly name: string;
  /** How a Markdown link names it: `d20.md`, or `d20.md#attack-d20attack`. */
  readonly address: string;
  readonly tokens: Token[];
}

/** One file of the manual. */
export interface Chapter {
  readonly file: string;
  readonly opening: Section;
  readonly rules: readonly Section[];
}

/** The one file whose headings are not rules. */
const PREFACE = "README.md";
const RULE_HEADING = /^(.+) \(`(([a-z0-9-]+)\/[a-z0-9-]+)`\)$/;

function isHeading(token: Token | undefined, depth: number): token is Token & { text: string } {
  return token?.type === "heading" && token.depth === depth;
}

/** The anchor that GitHub gives a heading. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

function readChapter(file: string, markdown: string): Chapter {
  const id = path.basename(file, ".md");
  const [title, ...tokens] = marked.lexer(markdown).filter(({ type }) => type !== "space");
  if (!isHeading(title, 1)) throw new Error(`${file} must begin with a title, as in "# Agrimoor".`);
  const opening: Section = { topic: id, name: title.text, address: file, tokens: [] };
  const rules: Section[] = [];
  for (const token of tokens) {
    if (file === PREFACE || !isHeading(token, 2)) {
      (rules.at(-1) ?? opening).tokens.push(token);
      continue;
    }
    const [, name = "", topic = "", chapter] = RULE_HEADING.exec(token.text) ?? [];
    if (chapter !== id) throw new Error(`${file}: the heading "${token.text}" must read "Name (\`${id}/rule-id\`)".`);
    if (rules.some((rule) => rule.topic === topic)) throw new Error(`${file} has two sections for ${topic}.`);
    rules.push({ topic, name, address: `${file}#${anchorOf(token.text)}`, tokens: [] });
  }
  const empty = [opening, ...rules].find((section) => section.tokens.length === 0);
  if (empty) throw new Error(`${file} has no text under "${empty.name}".`);
  return { file, opening, rules };
}

/** Every Markdown file in the folder, the preface first. */
export async function readManual(folder = fromRoot("docs/rules")): Promise<Chapter[]> {
  const files = (await readdir(folder)).filter((file) => file.endsWith(".md")).sort();
  return Promise.all(files.map(async (file) => readChapter(file, await readFile(path.join(folder, file), "utf8"))));
}

export function rulesIn(manual: readonly Chapter[]): string[] {
  return manual.flatMap(({ rules }) => rules.map(({ topic }) => topic));
}
