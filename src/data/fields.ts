import fields = foundry.data.fields;

// Foundry's fields default to optional and nullable, so each of these says exactly what it stores.

type Stored = Readonly<Record<string, unknown>>;

interface Range {
  min?: number;
  max?: number;
}

export type Whole = fields.NumberField<{ required: true; nullable: false; integer: true; initial: number }>;
export type WholeOrBlank = fields.NumberField<{
  required: true;
  nullable: true;
  integer: true;
  initial: number | null;
}>;
export type Text = fields.StringField<{ required: true; nullable: false; blank: true; initial: string }>;
export type Flag = fields.BooleanField<{ required: true; initial: boolean }>;
export type Prose = fields.HTMLField<{ required: true; nullable: false; blank: true; initial: string }>;
export type Choice<Value extends string> = fields.StringField<
  { required: true; nullable: false; blank: false; initial: string },
  Value | null | undefined,
  Value,
  Value
>;
export type List<Element extends fields.DataField.Any> = fields.ArrayField<Element>;
export type Group<Schema extends fields.DataSchema> = fields.SchemaField<Schema>;
export type GroupOrBlank<Schema extends fields.DataSchema> = fields.SchemaField<
  Schema,
  { required: true; nullable: true }
>;
/** JSON whose shape the rules define. */
export type Json<Shape> = fields.ObjectField<{ required: true }, Shape, Shape, Shape & Stored>;
export type JsonOrBlank<Shape> = fields.ObjectField<
  { required: true; nullable: true; initial: null },
  Shape | null,
  Shape | null,
  (Shape & Stored) | null
>;

export function whole(initial = 0, range: Range = {}): Whole {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, ...range });
}

export function wholeOrBlank(range: Range = {}, initial: number | null = null): WholeOrBlank {
  return new fields.NumberField({ required: true, nullable: true, integer: true, initial, ...range });
}

export function text(initial = ""): Text {
  return new fields.StringField({ required: true, nullable: false, blank: true, initial });
}

export function flag(initial = false): Flag {
  return new fields.BooleanField({ required: true, initial });
}

export function prose(): Prose {
  return new fields.HTMLField({ required: true, nullable: false, blank: true, initial: "" });
}

/** The first choice is the default. */
export function choice<Value extends string>(choices: readonly [Value, ...Value[]]): Choice<Value> {
  const options = {
    required: true,
    nullable: false,
    blank: false,
    initial: choices[0],
    choices: [...choices],
  } as const;
  return new fields.StringField(options) as unknown as Choice<Value>;
}

export function list<Element extends fields.DataField.Any>(element: Element): List<Element> {
  return new fields.ArrayField(element);
}

export function group<Schema extends fields.DataSchema>(schema: Schema): Group<Schema> {
  return new fields.SchemaField<Schema>(schema);
}

export function groupOrBlank<Schema extends fields.DataSchema>(schema: Schema): GroupOrBlank<Schema> {
  const options = { required: true, nullable: true, initial: null } as const;
  return new fields.SchemaField(schema, options) as unknown as GroupOrBlank<Schema>;
}

export function json<Shape extends object>(): Json<Shape> {
  return new fields.ObjectField({ required: true });
}

export function jsonOrBlank<Shape extends object>(): JsonOrBlank<Shape> {
  return new fields.ObjectField({ required: true, nullable: true, initial: null });
}

/** One field for each key. A field can have only one parent, so each is made afresh. */
export function each<Key extends string, Field>(keys: readonly Key[], make: () => Field): Record<Key, Field> {
  return Object.fromEntries(keys.map((key) => [key, make()])) as Record<Key, Field>;
}
