import { clamp, round } from "es-toolkit";
import { isValidId } from "../../../common/ids";
import { DataField, type FieldContext, type FieldOptions } from "./data-field";

type Choices = unknown[] | object | (() => unknown[] | object);

function assertChoice(choices: Choices | undefined, value: unknown): void {
  if (!choices) return;
  const listed = typeof choices === "function" ? (choices() as object) : choices;
  const valid = Array.isArray(listed) ? listed.includes(value) : Object.hasOwn(listed, String(value));
  if (!valid) throw new Error(`${String(value)} is not a valid choice`);
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value !== "object" && Boolean(value);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices | undefined;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static override get _defaults(): FieldOptions {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }

  protected override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    const base = this.min ?? 0;
    const stepped = this.step ? round(base + Math.round((value - base) / this.step) * this.step, 8) : value;
    return clamp(this.integer ? Math.round(stepped) : stepped, this.min ?? -Infinity, this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < (this.min ?? -Infinity)) throw new Error(`must be at least ${this.min}`);
    if (value > (this.max ?? Infinity)) throw new Error(`must be at most ${this.max}`);
    assertChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices | undefined;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!this.choices) return;
    this.nullable = options.nullable ?? false;
    this.blank = options.blank === true;
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : undefined;
  }

  override clean(value: unknown, context: FieldContext = {}): unknown {
    const trimmed = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(trimmed === "" && !this.blank ? undefined : trimmed, context);
  }

  protected override _cast(value: unknown): string {
    return String(value);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value !== "") this._validateText(value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }

  protected _validateText(text: string): void {
    assertChoice(this.choices, text);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

/** A string that points at something, and is null when it does not. */
class ReferenceField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
}

const EXTENSIONS: Record<string, string[]> = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
};

export class FilePathField extends ReferenceField {
  declare categories: string[];

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.categories.length === 0) throw new Error("A FilePathField needs at least one category.");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, categories: [] };
  }

  protected override _validateText(path: string): void {
    const extension = /\.(\w+)(?:\?.*)?$/.exec(path)?.[1]?.toLowerCase() ?? "";
    if (!this.categories.some((category) => EXTENSIONS[category]?.includes(extension))) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class DocumentIdField extends ReferenceField {
  protected override _cast(value: unknown): string {
    return String(typeof value === "object" && value !== null && "_id" in value ? value._id : value);
  }

  protected override _validateText(id: string): void {
    if (!isValidId(id)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends ReferenceField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, type: undefined, embedded: undefined };
  }

  protected override _validateText(uuid: string): void {
    const parts = uuid.replace(/^Compendium\.[^.]+\.[^.]+\./, "").split(".");
    if (parts.length % 2 !== 0 || !isValidId(parts.at(-1))) throw new Error("must be a valid document UUID");
    if (this.type && parts.at(-2) !== this.type) throw new Error(`must be the UUID of a document of type ${this.type}`);
    if (this.embedded === (parts.length === 2)) throw new Error(`must ${this.embedded ? "" : "not "}be embedded`);
  }
}
