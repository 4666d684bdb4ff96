import { mapKeys } from "es-toolkit";
import {
  bareKey,
  deepClone,
  diffObject,
  expandObject,
  isEmpty,
  isSource,
  mergeObject,
  REPLACE,
  type Source,
} from "../../../common/objects";
import { release } from "../release";
import { SchemaField, type DataSchema } from "./container-fields";
import { DataModelValidationError, type FieldContext } from "./data-field";
import { expandChanges } from "./operators";

export interface ModelContext {
  parent?: DataModel | null;
  /** The id of the compendium pack that a document comes from. */
  pack?: string | null;
  /** The data is part of the parent's source, which has already cleaned and validated it. */
  sharesSource?: boolean;
}

export interface UpdateSourceOptions {
  dryRun?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<typeof DataModel, SchemaField>();

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare readonly _source: Source;
  declare readonly parent: DataModel | null;

  constructor(data: object = {}, context: ModelContext = {}) {
    const source = context.sharesSource ? data : this.#class.toSource(data);
    Object.defineProperties(this, { _source: { value: source }, parent: { value: context.parent ?? null } });
    if (!context.sharesSource) this.#class.assertValid(this._source);
    this._configure(context);
    this._initialize(context);
  }

  get #class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  static defineSchema(): DataSchema {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  get schema(): SchemaField {
    return this.#class.schema;
  }

  static migrateData(source: Source): Source {
    return source;
  }

  static validateJoint(_source: Source): void {}

  static cleanData(source: Source = {}, context: FieldContext = {}): Source {
    return this.schema.clean(source, { source, ...context }) as Source;
  }

  /** Migrates and cleans whole data or an update. v13 keeps what `migrateData` mutates, v14 what it returns. */
  static toSource(data: object, context: FieldContext = {}): Source {
    const given = data instanceof DataModel ? data.toObject() : expandObject(data);
    const returned: unknown = this.migrateData(given);
    const migrated = release.generation === 13 ? given : returned;
    if (!isSource(migrated)) throw new Error(`${this.name}.migrateData must return the data on v14.`);
    return this.cleanData(migrated, context);
  }

  static assertValid(source: Source): void {
    const failure = this.schema.validate(source, { source });
    if (failure) throw new DataModelValidationError(`${this.name} validation errors: ${failure.message}`);
    this.validateJoint(source);
  }

  static fromSource(source: Source, context: ModelContext = {}): DataModel {
    return new this(source, context);
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(_context: ModelContext = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value !== "function") Object.assign(this, { [name]: value });
      else Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  /** An update as it would be stored: expanded, migrated, cast, clamped and without unknown keys. */
  cleanChanges(changes: object, { recursive = true }: UpdateSourceOptions = {}): Source {
    const expanded = expandChanges(changes);
    const source = { ...this._source, type: expanded.type ?? this._source.type };
    const cleaned = this.#class.toSource(expanded, { partial: true, source });
    if (recursive) return cleaned;
    return mapKeys(cleaned, (value, key) => (isSource(value) ? REPLACE + bareKey(key) : key));
  }

  protected applyChanges(source: Source, changes: Source): Source {
    return mergeObject(source, changes, { performDeletions: true });
  }

  /** Changes the local source, or throws and changes nothing. Returns the difference. */
  updateSource(changes: object = {}, options: UpdateSourceOptions = {}): Source {
    const difference = diffObject(this._source, this.cleanChanges(changes, options), { deletionKeys: true });
    if (isEmpty(difference)) return difference;
    this.#class.assertValid(this.applyChanges(deepClone(this._source), difference));
    if (options.dryRun) return difference;
    this.applyChanges(this._source, deepClone(difference));
    this._initialize();
    return difference;
  }

  clone(changes: object = {}, context: ModelContext = {}): this {
    const source = this.applyChanges(this.toObject(), expandChanges(changes));
    return new this.#class(source, { parent: this.parent, ...context }) as this;
  }

  toObject(source = true): Source {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Source);
  }

  toJSON(): Source {
    return this.toObject();
  }
}

/** The model behind a document's `system`. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    const schema = super.schema;
    schema.name = "system";
    return schema;
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Source, _options: Source, _user: unknown): Promise<unknown> {
    return undefined;
  }

  async _preUpdate(_changes: Source, _options: Source, _user: unknown): Promise<unknown> {
    return undefined;
  }

  async _preDelete(_options: Source, _user: unknown): Promise<unknown> {
    return undefined;
  }

  _onCreate(_data: Source, _options: Source, _userId: string): void {}

  _onUpdate(_changed: Source, _options: Source, _userId: string): void {}

  _onDelete(_options: Source, _userId: string): void {}
}
