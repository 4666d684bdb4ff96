import { pick } from "es-toolkit";
import { deepClone, type Source } from "../../../common/objects";
import type { DataModel } from "./data-model";

export interface FieldOptions extends Source {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  validate?: (value: unknown, options: FieldContext) => unknown;
}

export interface FieldContext {
  /** The value is an update, so missing keys stay missing. */
  partial?: boolean;
  /** The whole source of the model that the field belongs to. */
  source?: Source;
}

export class DataModelValidationError extends Error {
  override name = "DataModelValidationError";
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare name: string | undefined;
  declare parent: DataField | undefined;
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}) {
    const defaults = (this.constructor as typeof DataField)._defaults;
    this.options = options;
    Object.assign(this, defaults, pick(options, Object.keys(defaults)));
  }

  static get _defaults(): FieldOptions {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** The fields directly inside this one, by name. */
  get children(): Record<string, DataField> {
    return {};
  }

  protected adopt(name: string, field: DataField): void {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to another parent.`);
    field.name = name;
    field.parent = this;
  }

  /** The field that governs `key` within this field's value. */
  fieldFor(key: string): DataField | undefined {
    return this.children[key];
  }

  getInitialValue(source: Source = {}): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  protected _emptyValue(): unknown {
    return undefined;
  }

  clean(value: unknown, context: FieldContext = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(context.source);
    return this._cleanType(this._cast(value), context);
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  /** Returns the failure, if there is one. */
  validate(value: unknown, context: FieldContext = {}): DataModelValidationError | undefined {
    try {
      this.assertValid(value, context);
      return undefined;
    } catch (error) {
      if (error instanceof DataModelValidationError) return error;
      return new DataModelValidationError(`${this.fieldPath}: ${(error as Error).message}`);
    }
  }

  private assertValid(value: unknown, context: FieldContext): void {
    if (value === undefined && this.required) throw new Error("may not be undefined");
    if (value === null && !this.nullable) throw new Error("may not be null");
    if (value === undefined || value === null) return;
    this._validateType(value, context);
    if (this.options.validate?.(value, context) === false) throw new Error(this.validationError);
  }

  protected _validateType(_value: unknown, _context: FieldContext): void {}

  /** Lets a failure inside a container pass up with the path at which it happened. */
  protected validateChild(field: DataField, value: unknown, context: FieldContext): void {
    const failure = field.validate(value, context);
    if (failure) throw failure;
  }

  /** Turns a source value into the one that the model exposes. A function becomes a getter. */
  initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }
}
