import { Marked } from "marked";
import { manualId, manualUuid } from "../../src/rules/manual";
import type { Chapter, Section } from "./chapters";

/** Foundry's CLI drops a source with no `_key`, and says nothing. */
interface Source {
  readonly _id: string;
  readonly _key: string;
  readonly name: string;
  readonly sort: number;
}

interface PageSource extends Source {
  readonly type: "text";
  readonly text: { readonly format: number; readonly content: string };
}

export interface EntrySource extends Source {
  readonly pages: readonly PageSource[];
}

const HTML_FORMAT = 1;

/** Markdown whose links into the manual become Foundry's content links. */
function markdownOf(file: string, sections: readonly Section[]): Marked {
  return new Marked({
    renderer: {
      link({ href, tokens }) {
        if (URL.canParse(href)) return false;
        const target = sections.find(({ address }) => address === (href.startsWith("#") ? file + href : href));
        if (!target) throw new Error(`${file} links to ${href}, which is neither a rule nor a page of the manual.`);
        return `@UUID[${manualUuid(target.topic)}]{${this.parser.parseInline(tokens)}}`;
      },
    },
  });
}

/** One journal entry for each chapter: its opening text, then a page for each rule. */
export function journalOf(manual: readonly Chapter[]): EntrySource[] {
  const sections = manual.flatMap(({ opening, rules }) => [opening, ...rules]);
  return manual.map(({ file, opening, rules }, sort) => {
    const markdown = markdownOf(file, sections);
    const entry = manualId(opening.topic);
    const pages = [opening, ...rules].map(({ topic, name, tokens }, index): PageSource => {
      const _id = manualId(topic);
      const content = markdown.parser(tokens) + (index > 0 ? `<p><code>${topic}</code></p>` : "");
      const text = { format: HTML_FORMAT, content };
      return { _id, _key: `!journal.pages!${entry}.${_id}`, name, sort: index, type: "text", text };
    });
    return { _id: entry, _key: `!journal!${entry}`, name: opening.name, sort, pages };
  });
}
