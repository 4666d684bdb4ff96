import { pickBy } from "es-toolkit";
import { bareKey, deepClone, DELETE, isSource, sourceOf, type Source } from "../../../common/objects";
import { DataField, type FieldContext, type FieldOptions } from "./data-field";
import type { DataModel } from "./data-model";

export type DataSchema = Record<string, DataField>;

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return this.clean({});
  }

  protected override _cast(value: unknown): Source {
    const model = value as Partial<DataModel>;
    return typeof model.toObject === "function" ? model.toObject() : deepClone(sourceOf(value));
  }

  protected override _validateType(value: unknown, _context: FieldContext): void {
    if (!isSource(value)) throw new Error("must be an object");
  }
}

/** An object whose every key is governed by a field. Any other key is silently dropped. */
abstract class KeyedField extends ObjectField {
  /** The keys that a whole value must account for. */
  protected abstract keysOf(value: Source): string[];

  private mapFields(value: unknown, transform: (field: DataField, inner: unknown) => unknown): unknown {
    if (!isSource(value)) return value;
    return Object.fromEntries(
      this.keysOf(value).flatMap((key) => {
        const field = this.fieldFor(key);
        return field ? [[key, transform(field, value[key])]] : [];
      }),
    );
  }

  protected override _cleanType(value: unknown, context: FieldContext): Source {
    const given = sourceOf(value);
    const cleaned: Source = {};
    const keys = context.partial ? Object.keys(given) : this.keysOf(given);
    for (const written of keys) {
      const key = bareKey(written);
      const field = this.fieldFor(key);
      if (!field || (context.partial && given[written] === undefined)) continue;
      if (!written.startsWith(DELETE)) {
        const partial = context.partial === true && key === written;
        cleaned[context.partial ? written : key] = field.clean(given[written], { ...context, partial });
      } else if (context.partial) cleaned[written] = null;
    }
    // An update that empties a required field must stay in, for validation to refuse.
    return pickBy(
      cleaned,
      (inner, key) => inner !== undefined || (!!context.partial && !!this.fieldFor(key)?.required),
    );
  }

  protected override _validateType(value: unknown, context: FieldContext): void {
    super._validateType(value, context);
    this.mapFields(value, (field, inner) => this.validateChild(field, inner, context));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return this.mapFields(value, (field, inner) => field.initialize(inner, model));
  }

  override toObject(value: unknown): unknown {
    return this.mapFields(typeof value === "object" && value ? { ...value } : value, (field, inner) =>
      field.toObject(inner),
    );
  }
}

export class SchemaField extends KeyedField {
  readonly fields: DataSchema;

  constructor(fields: DataSchema, options: FieldOptions = {}) {
    super(options);
    this.fields = { ...fields };
    for (const [name, field] of this.entries()) this.adopt(name, field);
  }

  override get children(): DataSchema {
    return this.fields;
  }

  protected override keysOf(): string[] {
    return this.keys();
  }

  override fieldFor(key: string): DataField | undefined {
    return this.has(key) ? this.fields[key] : undefined;
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values()[Symbol.iterator]();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.fieldFor(name);
  }

  getField(path: string | string[]): DataField | undefined {
    const keys = typeof path === "string" ? path.split(".") : path;
    return keys.reduce<DataField | undefined>((field, key) => field?.fieldFor(key), this);
  }
}

export class TypedObjectField extends KeyedField {
  declare validateKey: ((key: string) => unknown) | undefined;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.adopt("element", (this.element = element));
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, validateKey: undefined };
  }

  override get children(): DataSchema {
    return { element: this.element };
  }

  protected override keysOf(value: Source): string[] {
    return Object.keys(value);
  }

  override fieldFor(key: string): DataField | undefined {
    return this.validateKey?.(key) === false ? undefined : this.element;
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.adopt("element", (this.element = element));
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override get children(): DataSchema {
    return { element: this.element };
  }

  override fieldFor(): DataField {
    return this.element;
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** A form sends a list as an object keyed by index; whatever it leaves out is lost. */
  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isSource(value)) return [value];
    const indexed = pickBy(value, (_, key) => /^\d+$/.test(key));
    return Array.from(Object.assign([], indexed));
  }

  protected override _cleanType(value: unknown, context: FieldContext): unknown[] {
    return (value as unknown[]).map((inner) => this.element.clean(inner, { ...context, partial: false }));
  }

  protected override _validateType(value: unknown, context: FieldContext): void {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    for (const inner of value) this.validateChild(this.element, inner, context);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((inner) => this.element.initialize(inner, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? this._cast(value).map((inner) => this.element.toObject(inner)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    const list = super.initialize(value, model);
    return Array.isArray(list) ? new Set(list) : list;
  }
}

/** Holds any value, as it was given. */
export class AnyField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true };
  }
}

export class EmbeddedDataField extends SchemaField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options: FieldOptions = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return isSource(value) ? new this.model(value, { parent, sharesSource: true }) : value;
  }
}
