import { Mutex } from "es-toolkit";
import { confirm } from "../api/ask";
import type { Context, GivenOptions, RenderOptions } from "../api/options";
import { closest, make, required } from "../dom";
import { entryFor, glyph, type MenuEntry } from "../ux/context-menu";
import { game, getDocumentClass, type ChatMessage } from "../world";
import { chatForm } from "./chat-form";
import { PlainTab } from "./plain-tab";

const BACKLOG = 100;
const POP_UP_MS = 5000;
const MESSAGES = ".message[data-message-id]";

function messageAt(element: HTMLElement | null): ChatMessage | undefined {
  return game.messages.get(element?.dataset.messageId ?? "");
}

async function flush(): Promise<void> {
  if (!(await confirm("Clear Chat Log", "Delete every chat message?"))) return;
  await getDocumentClass("ChatMessage").deleteDocuments(game.messages.map(({ id }) => id));
}

function deleteOnClick(event: MouseEvent): void {
  if (closest(event, "[data-action=deleteMessage]")) void messageAt(closest(event, MESSAGES))?.delete();
}

function dismissSoon(messageId: string): void {
  setTimeout(() => {
    const popUp = document.querySelector(`#chat-notifications > [data-message-id="${messageId}"]`);
    if (popUp?.matches(":hover")) dismissSoon(messageId);
    else popUp?.remove();
  }, POP_UP_MS);
}

export class ChatLog extends PlainTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: GivenOptions = { window: { title: "Chat" }, actions: { flush } };

  readonly #log = make("ol", { class: "chat-log plain themed theme-light" });
  readonly #scroller = make(
    "div",
    { class: "chat-scroll", role: "log", "aria-label": "Chat log", tabindex: 0 },
    this.#log,
  );
  readonly #queue = new Mutex();

  /** Rendering the tab again leaves its messages alone: each must be updated by itself. */
  override async _renderHTML(_context: Context, { isFirstRender }: RenderOptions): Promise<HTMLElement[]> {
    return isFirstRender ? [this.#scroller, chatForm()] : [];
  }

  override _replaceHTML(elements: HTMLElement[], content: HTMLElement): void {
    content.append(...elements);
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const hook = { hookName: "getChatMessageContextOptions", parentClassHooks: false };
    this._createContextMenu(this._getEntryContextOptions, MESSAGES, hook);
    for (const list of this.#lists) list.onclick = deleteOnClick;
    this.#log.replaceChildren();
    const backlog = game.messages.filter(({ visible }) => visible).slice(-BACKLOG);
    await Promise.all(backlog.map((message) => this.#inTurn(() => this.#append(message))));
  }

  _getEntryContextOptions(): MenuEntry[] {
    return [entryFor("Delete", glyph("fa-trash"), (row) => messageAt(row)?.delete(), game.user.isGM)];
  }

  get #lists(): HTMLElement[] {
    return this.isPopout ? [this.#log] : [this.#log, required("#chat-notifications")];
  }

  #copiesOf(messageId: string): Element[] {
    return this.#lists.flatMap((list) => [...list.querySelectorAll(`.message[data-message-id="${messageId}"]`)]);
  }

  /** Messages render asynchronously, yet must land in order; one that fails does not hold up the rest. */
  async #inTurn(job: () => Promise<void>): Promise<void> {
    await this.#queue.acquire();
    await job().catch(reportError);
    this.#queue.release();
  }

  async #append(message: ChatMessage): Promise<void> {
    this.#log.append(await message.renderHTML());
    if (this.#log.childElementCount > BACKLOG) this.#log.firstElementChild?.remove();
    this.scrollBottom();
  }

  async postOne(message: ChatMessage): Promise<void> {
    if (!message.visible) return;
    void this.popout?.postOne(message);
    await this.#inTurn(async () => {
      await this.#append(message);
      if (this.active || this.isPopout || this.popout) return;
      required("#chat-notifications").append(await message.renderHTML());
      dismissSoon(message.id);
    });
  }

  async updateMessage(message: ChatMessage): Promise<void> {
    if (!message.visible) return this.deleteMessage(message.id);
    void this.popout?.updateMessage(message);
    await this.#inTurn(async () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
      const copies = this.#copiesOf(message.id);
      for (const copy of copies) copy.replaceWith(await message.renderHTML());
      if (copies.length === 0 && game.messages.contents.slice(-BACKLOG).includes(message)) await this.#append(message);
      if (scrollHeight - scrollTop - clientHeight < 1) this.scrollBottom();
    });
  }

  async deleteMessage(messageId: string): Promise<void> {
    void this.popout?.deleteMessage(messageId);
    await this.#inTurn(async () => {
      for (const copy of this.#copiesOf(messageId)) copy.remove();
    });
  }

  scrollBottom(): void {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }
}
