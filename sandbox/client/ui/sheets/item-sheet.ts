import { DocumentSheetV2 } from "../api/document-sheet";
import type { GivenOptions } from "../api/options";
import type { Actor, Item } from "../world";

/** It takes no drops under either version, since version 13's does not. */
export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: GivenOptions = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }
}
