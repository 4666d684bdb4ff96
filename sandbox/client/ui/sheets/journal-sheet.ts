import { kebabCase, sortBy } from "es-toolkit";
import type { Context, GivenOptions, RenderOptions } from "../api/options";
import { make } from "../dom";
import { TextEditor } from "../ux/text-editor";
import { cleanHTML, type JournalEntry, type JournalEntryPage } from "../world";
import { PlainSheet } from "./plain-sheet";

async function drawPage(page: JournalEntryPage): Promise<HTMLElement> {
  const text = make("section", { class: "journal-page-content" });
  text.innerHTML = await TextEditor.implementation.enrichHTML(cleanHTML(page.text.content), { relativeTo: page });
  const attributes = { class: "journal-entry-page", "data-page-id": page.id, tabindex: 0 };
  return make("article", attributes, make("h1", {}, page.name), text);
}

/** Shows one page at a time, and edits nothing. */
export class JournalEntrySheet extends PlainSheet<JournalEntry> {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["journal-sheet"],
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 800, height: 600 },
    actions: {
      goToPage(this: JournalEntrySheet, _event, target) {
        return this.goToPage(target.dataset.pageId ?? "");
      },
    },
  };

  pageId: string | undefined;

  override get title(): string {
    return this.document.name;
  }

  goToPage(pageId: string, { anchor }: { anchor?: string } = {}): Promise<this> {
    return this.render({ pageId, anchor });
  }

  /** Anyone who may read the entry may turn its pages. */
  override _toggleDisabled(): void {}

  override async _renderHTML(_context: Context, options: RenderOptions): Promise<HTMLElement[]> {
    const pages = sortBy(this.document.pages.contents, ["sort"]);
    const shown = pages.find(({ id }) => id === (options.pageId ?? this.pageId)) ?? pages[0];
    this.pageId = shown?.id;
    const contents = pages.map(({ id, name }) => {
      const current = id === this.pageId && "page";
      return make(
        "button",
        { type: "button", "data-action": "goToPage", "data-page-id": id, "aria-current": current },
        name,
      );
    });
    return [make("nav", { "aria-label": "Pages" }, ...contents), ...(shown ? [await drawPage(shown)] : [])];
  }

  override async _postRender(_context: Context, { anchor }: RenderOptions): Promise<void> {
    this.element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    const headings = [...this.element.querySelectorAll("article :is(h1, h2, h3, h4, h5, h6)")];
    headings.find(({ id, textContent }) => (id || kebabCase(textContent)) === anchor)?.scrollIntoView();
  }
}
