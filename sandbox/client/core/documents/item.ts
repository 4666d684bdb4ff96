import type { DataSchema } from "../data";
import type { ActiveEffect } from "./active-effect";
import type { Actor } from "./actor";
import type { EmbeddedCollection } from "./collections";
import { EmbeddedCollectionField, imageField, listedFields, ownershipField, typeFields } from "./document-fields";
import { Document } from "./document";
import type { User } from "./user";

export class Item extends Document {
  static override readonly documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare readonly parent: Actor | null;
  declare type: string;
  declare img: string;
  declare sort: number;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): DataSchema {
    return {
      ...listedFields(),
      ...typeFields("Item"),
      img: imageField(this.DEFAULT_ICON),
      effects: new EmbeddedCollectionField("ActiveEffect"),
      ownership: ownershipField(),
    };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  override getUserLevel(user?: User): number {
    return this.parent?.getUserLevel(user) ?? super.getUserLevel(user);
  }

  getRollData(): object {
    return this.system ?? {};
  }
}
