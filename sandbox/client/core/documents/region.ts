import { encloses, type ElevatedPoint } from "../../../common/geometry";
import { sourceOf } from "../../../common/objects";
import { ArrayField, NumberField, SchemaField, StringField, type DataSchema } from "../data";
import type { EmbeddedCollection } from "./collections";
import { commonFields, EmbeddedCollectionField } from "./document-fields";
import { Document } from "./document";
import type { RegionBehavior } from "./region-behavior";
import { outlineOf, ShapeField, type Shape } from "./region-shapes";
import type { Scene } from "./scene";
import type { TokenDocument } from "./token";

function heights(elevation: unknown): { bottom: number; top: number } {
  const { bottom, top } = sourceOf(elevation);
  return { bottom: Number(bottom ?? -Infinity), top: Number(top ?? Infinity) };
}

export class RegionDocument extends Document {
  static override readonly documentName = "Region";

  declare readonly parent: Scene | null;
  declare color: string;
  declare shapes: Shape[];
  /** An end that is stored as null reads as infinite. */
  declare elevation: { bottom: number; top: number };
  declare behaviors: EmbeddedCollection<RegionBehavior>;

  static override defineSchema(): DataSchema {
    return {
      ...commonFields(),
      name: new StringField({ required: true, blank: false }),
      color: new StringField({
        required: true,
        initial: "#2b7bc2",
        validate: (value) => /^#[\da-f]{6}$/i.test(String(value)),
        validationError: "must be a colour such as #2b7bc2",
      }),
      shapes: new ArrayField(new ShapeField()),
      elevation: new SchemaField(
        { bottom: new NumberField({ required: true }), top: new NumberField({ required: true }) },
        {
          validate: (value) => heights(value).bottom <= heights(value).top,
          validationError: "the top may not be below the bottom",
        },
      ),
      behaviors: new EmbeddedCollectionField("RegionBehavior"),
    };
  }

  override prepareBaseData(): void {
    this.elevation = heights(this._source.elevation);
  }

  get tokens(): Set<TokenDocument> {
    return new Set(this.parent?.tokens.filter((token) => token.testInsideRegion(this)));
  }

  /** Each shape adds to those before it, or, as a hole, cuts from them. */
  testPoint(point: ElevatedPoint): boolean {
    const { bottom, top } = this.elevation;
    const uppermost = this.shapes.findLast((shape) => encloses(outlineOf(shape), point));
    return point.elevation >= bottom && point.elevation <= top && uppermost?.hole === false;
  }
}
