import { GRID_TYPES } from "../../../common/constants";
import { BooleanField, NumberField, SchemaField, StringField, type DataSchema } from "../data";
import { game } from "../game";
import type { EmbeddedCollection } from "./collections";
import { EmbeddedCollectionField, imageField, listedFields, ownershipField, wholeNumberField } from "./document-fields";
import { Document } from "./document";
import type { TokenDocument } from "./token";

export class Scene extends Document {
  static override readonly documentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare background: { src: string | null };
  declare backgroundColor: string;
  declare grid: { type: number; size: number; distance: number; units: string };
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): DataSchema {
    const { distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...listedFields(),
      active: new BooleanField(),
      width: wholeNumberField(4000, { positive: true }),
      height: wholeNumberField(3000, { positive: true }),
      background: new SchemaField({ src: imageField() }),
      backgroundColor: new StringField({ required: true, blank: false, initial: "#999999" }),
      grid: new SchemaField({
        type: wholeNumberField(GRID_TYPES.SQUARE, { choices: Object.values(GRID_TYPES) }),
        size: wholeNumberField(100, { min: 20 }),
        distance: new NumberField({ required: true, nullable: false, positive: true, initial: distance }),
        units: new StringField({ required: true, initial: units }),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      ownership: ownershipField(),
    };
  }

  get isView(): boolean {
    return this === game.scenes.viewed;
  }

  async activate(): Promise<this> {
    const updates = game.scenes.map(({ id }) => ({ _id: id, active: id === this.id }));
    await Scene.updateDocuments(updates);
    return this;
  }
}
