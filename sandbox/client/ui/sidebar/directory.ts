import { askFor, confirm } from "../api/ask";
import type { Context, GivenOptions, RenderOptions } from "../api/options";
import { closest, icon, make } from "../dom";
import { view } from "../map/canvas";
import { placeToken } from "../map/moves";
import { openSheet } from "../sheets/open-sheet";
import { createSelect, labelled } from "../templates/inputs";
import { entryFor, glyph, type MenuEntry } from "../ux/context-menu";
import { DragDrop, setDragData } from "../ux/drag-drop";
import { TextEditor } from "../ux/text-editor";
import { Actor, fromUuid, game, getDocumentClass, localize, sourceOf, type Item } from "../world";
import { PlainTab } from "./plain-tab";

type Entry = Actor | Item;
const ROWS = ".directory-item";
const LEVELS = ["None", "Limited", "Observer", "Owner"];

async function configureOwnership(entry: Entry): Promise<void> {
  const held = sourceOf(entry._source.ownership);
  const row = (label: string, name: string): HTMLElement => {
    const choices = { selected: held[name], blank: name === "default" ? null : "Default" };
    return labelled(label, createSelect(LEVELS, choices, { name, "data-dtype": "Number" }));
  };
  const players = game.users.filter(({ isGM }) => !isGM).map(({ name, id }) => row(name, id));
  const answer = await askFor(`Ownership: ${entry.name}`, "Save Changes", [row("All players", "default"), ...players]);
  if (!answer) return;
  const ownership = Object.fromEntries(Object.entries(answer).filter(([, level]) => level !== null));
  await entry.update({ ownership }, { diff: false, recursive: false });
}

async function confirmDeletion(entry: Entry): Promise<void> {
  if (await confirm(`Delete ${entry.name}`, `${entry.name} will be deleted for good. Are you sure?`))
    await entry.delete();
}

export function directoryRow({ id, name, img }: Pick<Entry, "id" | "name" | "img">): HTMLElement {
  const label = make("span", { class: "entry-name ellipsis" }, name);
  const open = make(
    "button",
    { type: "button", "data-action": "activateEntry" },
    make("img", { src: img, alt: "", draggable: "false" }),
    label,
  );
  return make("li", { class: "directory-item", "data-entry-id": id, draggable: "true" }, open);
}

abstract class DocumentDirectory extends PlainTab {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["directory"],
    actions: {
      activateEntry(this: DocumentDirectory, _event, target) {
        openSheet(this.#entryAt(target));
      },
      createEntry(this: DocumentDirectory) {
        return this.#create();
      },
    },
  };

  abstract readonly documentName: "Actor" | "Item";

  get #entries(): Entry[] {
    const { contents } = this.documentName === "Actor" ? game.actors : game.items;
    return contents.filter(({ visible }) => visible).sort((a, b) => a.name.localeCompare(b.name));
  }

  #entryAt(element: HTMLElement | null): Entry | undefined {
    const entryId = element?.closest<HTMLElement>(ROWS)?.dataset.entryId;
    return this.#entries.find(({ id }) => id === entryId);
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const list = make("ol", { class: "directory-list plain" }, ...this.#entries.map(directoryRow));
    const create = make(
      "button",
      { type: "button", "data-action": "createEntry" },
      icon("fa-solid fa-plus"),
      `Create ${this.documentName}`,
    );
    return game.user.isGM ? [make("header", { class: "directory-header" }, create), list] : [list];
  }

  override _replaceHTML(elements: HTMLElement[], content: HTMLElement): void {
    const top = content.querySelector(".directory-list")?.scrollTop ?? 0;
    super._replaceHTML(elements, content);
    elements.at(-1)?.scrollTo({ top });
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const hook = { hookName: `get${this.documentName}ContextOptions`, parentClassHooks: false };
    this._createContextMenu(this._getEntryContextOptions, ROWS, hook);
    this.element.addEventListener("dragstart", (event) => {
      const entry = this.#entryAt(closest(event, ROWS));
      if (entry) setDragData(event, entry.toDragData());
    });
    new DragDrop({ callbacks: { drop: (event) => this.#importDropped(event) } }).bind(this.element);
  }

  async #importDropped(event: DragEvent): Promise<void> {
    const dropped = await fromUuid(String(TextEditor.implementation.getDragEventData(event).uuid));
    if (dropped?.inCompendium && dropped.documentName === this.documentName) {
      await getDocumentClass(this.documentName).createDocuments([dropped]);
    }
  }

  _getEntryContextOptions(): MenuEntry[] {
    const option = (label: string, name: string, run: (entry: Entry) => unknown, fits = true): MenuEntry =>
      entryFor(
        label,
        glyph(name),
        (row) => {
          const entry = this.#entryAt(row);
          return entry && run(entry);
        },
        fits && game.user.isGM,
      );
    const place = (entry: Entry): unknown => entry instanceof Actor && placeToken(entry, view);
    return [
      option("Place on Map", "fa-location-dot", place, this.documentName === "Actor"),
      option("Configure Ownership", "fa-lock", configureOwnership),
      option("Delete", "fa-trash", confirmDeletion),
    ];
  }

  async #create(): Promise<void> {
    const { documentName } = this;
    const typeLabel = (type: unknown): string => localize(`TYPES.${documentName}.${String(type)}`);
    const types = Object.keys(game.system.documentTypes?.[documentName] ?? {}).map((value) => ({
      value,
      label: typeLabel(value),
    }));
    const answer = await askFor(`Create ${documentName}`, `Create ${documentName}`, [
      labelled("Name", make("input", { name: "name" })),
      labelled("Type", createSelect(types, { sort: true }, { name: "type" })),
    ]);
    if (!answer) return;
    const name = String(answer.name).trim() || typeLabel(answer.type);
    openSheet(await (getDocumentClass(documentName) as typeof Item).create({ name, type: answer.type }));
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  static override DEFAULT_OPTIONS: GivenOptions = { window: { title: "Actors" } };
  readonly documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  static override DEFAULT_OPTIONS: GivenOptions = { window: { title: "Items" } };
  readonly documentName = "Item";
}
