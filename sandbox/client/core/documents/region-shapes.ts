import { chunk, range } from "es-toolkit";
import { turnedAbout, type Point } from "../../../common/geometry";
import { sourceOf } from "../../../common/objects";
import { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField, type DataSchema } from "../data";
import type { FieldContext } from "../data/data-field";
import { release } from "../release";

type Placed = Point & { rotation: number };

export type Shape = { hole: boolean } & (
  | (Placed & { type: "rectangle"; width: number; height: number })
  | (Placed & { type: "ellipse"; radiusX: number; radiusY: number })
  | { type: "polygon"; points: number[] }
);

const ELLIPSE_SIDES = 72;

const number = (options = {}): NumberField => new NumberField({ required: true, nullable: false, ...options });
const length = (): NumberField => number({ positive: true });
const placed = (): DataSchema => ({ x: number(), y: number(), rotation: number({ initial: 0 }) });
const shape = (fields: DataSchema): SchemaField =>
  new SchemaField({ type: new StringField(), hole: new BooleanField(), ...fields });

export class ShapeField extends ObjectField {
  private readonly kinds: Record<string, SchemaField> = {
    rectangle: shape({ ...placed(), width: length(), height: length() }),
    ellipse: shape({ ...placed(), radiusX: length(), radiusY: length() }),
    polygon: shape({ points: new ArrayField(number(), { min: 6 }) }),
  };

  protected override _cleanType(value: unknown, context: FieldContext): unknown {
    return this.kinds[String(sourceOf(value).type)]?.clean(value, context) ?? value;
  }

  protected override _validateType(value: unknown, context: FieldContext): void {
    const kind = this.kinds[String(sourceOf(value).type)];
    if (!kind) throw new Error("must be a rectangle, an ellipse or a polygon");
    this.validateChild(kind, value, context);
  }
}

export function outlineOf(shape: Shape): Point[] {
  if (shape.type === "polygon") return chunk(shape.points, 2).map(([x = 0, y = 0]) => ({ x, y }));
  const { x, y, rotation } = shape;
  if (shape.type === "ellipse") {
    return range(ELLIPSE_SIDES)
      .map((side) => (side * 2 * Math.PI) / ELLIPSE_SIDES)
      .map((angle) => ({ x: x + shape.radiusX * Math.cos(angle), y: y + shape.radiusY * Math.sin(angle) }))
      .map((point) => turnedAbout(shape, point, rotation));
  }
  const [right, bottom] = [x + shape.width, y + shape.height];
  // v13 turns a rectangle about its centre, and v14 about its origin.
  const pivot = release.generation === 13 ? { x: (x + right) / 2, y: (y + bottom) / 2 } : shape;
  const corners = [shape, { x: right, y }, { x: right, y: bottom }, { x, y: bottom }];
  return corners.map((corner) => turnedAbout(pivot, corner, rotation));
}
