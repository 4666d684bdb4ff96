import { sortBy } from "es-toolkit";
import type { CompendiumCollection } from "../../core/compendium";
import type { GivenOptions } from "../api/options";
import { make } from "../dom";
import { openSheet } from "../sheets/open-sheet";
import { setDragData } from "../ux/drag-drop";
import { game } from "../world";
import { directoryRow } from "./directory";
import { PlainTab } from "./plain-tab";

function drawEntries(pack: CompendiumCollection, folder: unknown): HTMLElement {
  const entries = pack.index.filter((entry) => (entry.folder ?? null) === folder);
  const rows = sortBy(entries, ["name"]).map(({ _id, name, img, uuid }) => {
    const row = directoryRow({ id: String(_id), name: String(name), img: String(img ?? "icons/svg/book.svg") });
    row.addEventListener("click", async () => openSheet(await pack.getDocument(String(_id))));
    row.addEventListener("dragstart", (event) => setDragData(event, { type: pack.documentName, uuid }));
    return row;
  });
  return make("ol", { class: "plain" }, ...rows);
}

function drawPack(pack: CompendiumCollection): HTMLElement {
  const folders = sortBy(pack.folders.contents, ["sort"]).flatMap(({ _id, name }) => [
    make("p", { class: "folder-name" }, String(name)),
    drawEntries(pack, _id),
  ]);
  return make(
    "details",
    { "data-pack": pack.collection },
    make("summary", {}, pack.title),
    ...folders,
    drawEntries(pack, null),
  );
}

export class CompendiumDirectory extends PlainTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: GivenOptions = { window: { title: "Compendium Packs" } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const packs = game.packs.filter(({ visible }) => visible).map(drawPack);
    const shown = packs.length > 0 ? packs : [make("p", {}, "The system has no packs for you.")];
    return [make("div", { class: "directory-list pack-list" }, ...shown)];
  }
}
