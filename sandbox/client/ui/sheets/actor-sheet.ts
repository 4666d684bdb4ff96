import { DocumentSheetV2 } from "../api/document-sheet";
import type { Context, GivenOptions, RenderOptions } from "../api/options";
import { closest } from "../dom";
import { DragDrop, setDragData } from "../ux/drag-drop";
import { TextEditor } from "../ux/text-editor";
import { ActiveEffect, Actor, CONST, fromUuid, Hooks, Item, type Document, type TokenDocument } from "../world";

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: GivenOptions = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDocument | null {
    return this.document.token;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(_selector: string | null): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.implementation.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) throw new Error(`The dropped document ${data.uuid} does not exist.`);
    await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<Document | null> {
    if (dropped instanceof Item) return this._onDropItem(event, dropped);
    if (dropped instanceof ActiveEffect) return this._onDropActiveEffect(event, dropped);
    return dropped instanceof Actor ? this._onDropActor(event, dropped) : null;
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<Document | null> {
    return null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<Document | null> {
    return effect.target === this.actor ? null : this.#copy(effect);
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<Document | null> {
    if (item.parent?.uuid !== this.actor.uuid) return this.#copy(item);
    await this._onSortItem(event, item);
    return item;
  }

  async #copy(original: Document): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    const [copy] = await this.actor.createEmbeddedDocuments(original.documentName, [original.toObject()]);
    return copy ?? null;
  }

  /** Moves an item to the place of the row it was dropped on, among that row's siblings. */
  async _onSortItem(event: DragEvent, item: Item): Promise<Document[]> {
    const row = closest(event, "[data-item-id]");
    if (!row?.parentElement || row.dataset.itemId === item.id) return [];
    const listed = [...row.parentElement.children].flatMap((sibling) => sibling.getAttribute("data-item-id") ?? []);
    const order = listed.filter((id) => id !== item.id).toSpliced(listed.indexOf(row.dataset.itemId ?? ""), 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
