import { GRID_TYPES } from "../../../common/constants";
import type { Source } from "../../../common/objects";
import { BooleanField, NumberField, SchemaField, StringField, type DataSchema } from "../data";
import { game } from "../game";
import { makeGrid } from "../grid";
import type { BaseGrid, GridConfig } from "../grid/base-grid";
import { guard } from "../guard";
import { shell } from "../shell";
import type { EmbeddedCollection } from "./collections";
import { EmbeddedCollectionField, imageField, listedFields, ownershipField, wholeNumberField } from "./document-fields";
import { Document } from "./document";
import type { RegionDocument } from "./region";
import type { TokenDocument } from "./token";

/** Stores plain data, and reads as a grid. */
class GridField extends SchemaField {
  override initialize(value: unknown): BaseGrid {
    return makeGrid({ ...(value as GridConfig), diagonals: Number(game.settings.get("core", "gridDiagonals")) });
  }
}

export class Scene extends Document {
  static override readonly documentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare background: { src: string | null };
  declare backgroundColor: string;
  declare grid: BaseGrid;
  declare regions: EmbeddedCollection<RegionDocument>;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): DataSchema {
    const { type = GRID_TYPES.SQUARE, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...listedFields(),
      active: new BooleanField(),
      width: wholeNumberField(4000, { positive: true }),
      height: wholeNumberField(3000, { positive: true }),
      background: new SchemaField({ src: imageField() }),
      backgroundColor: new StringField({ required: true, blank: false, initial: "#999999" }),
      grid: new GridField({
        type: wholeNumberField(Number(type), { choices: Object.values(GRID_TYPES) }),
        size: wholeNumberField(100, { min: 20 }),
        distance: new NumberField({ required: true, nullable: false, positive: true, initial: distance }),
        units: new StringField({ required: true, initial: units }),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      regions: new EmbeddedCollectionField("Region"),
      ownership: ownershipField(),
    };
  }

  /** The sandbox draws no padding, so the scene fills its canvas. */
  get dimensions(): Record<string, number> {
    const { width, height } = this;
    const { size, distance } = this.grid;
    const scene = { sceneX: 0, sceneY: 0, sceneWidth: width, sceneHeight: height };
    return guard("scene.dimensions", { width, height, size, distance, distancePixels: size / distance, ...scene });
  }

  get isView(): boolean {
    return this === game.scenes.viewed;
  }

  async view(): Promise<this> {
    game.scenes.chosenId = this.id;
    shell.showViewedScene();
    return this;
  }

  override _onUpdate(changed: Source, options: Source, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active === true) game.scenes.chosenId = null;
  }

  async activate(): Promise<this> {
    const updates = game.scenes.map(({ id }) => ({ _id: id, active: id === this.id }));
    await Scene.updateDocuments(updates);
    return this;
  }
}
