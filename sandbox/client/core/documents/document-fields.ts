import { randomID } from "../../../common/ids";
import { sourceOf, sourcesOf, type Source } from "../../../common/objects";
import { declaredTypes } from "../../../common/world";
import { CONFIG, getDocumentClass, type DocumentName } from "../config";
import type { FieldContext } from "../data/data-field";
import {
  DataField,
  DocumentIdField,
  FilePathField,
  NumberField,
  ObjectField,
  StringField,
  type DataModel,
  type DataSchema,
} from "../data";
import { game } from "../game";
import type { Document } from "./document";

/** `system`, governed by whichever model is registered for the document's type. */
class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  private modelFor(source: Source = {}): typeof DataModel | undefined {
    return CONFIG[this.documentName].dataModels[String(source.type ?? "base")];
  }

  override getInitialValue(source: Source = {}): unknown {
    return this.clean({}, { source });
  }

  protected override _cleanType(value: unknown, { source, partial = false }: FieldContext): unknown {
    return this.modelFor(source)?.toSource(sourceOf(value), { partial }) ?? value;
  }

  protected override _validateType(value: unknown, context: FieldContext): void {
    super._validateType(value, context);
    this.modelFor(context.source)?.assertValid(sourceOf(value));
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.modelFor(parent._source);
    return model ? new model(sourceOf(value), { parent, sharesSource: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return (value as Partial<DataModel>).toObject?.(false) ?? super.toObject(value);
  }
}

export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: DocumentName) {
    super({ required: true, initial: [] });
  }

  protected override _cleanType(value: unknown, { source = {}, partial }: FieldContext): Source[] {
    const model = getDocumentClass(this.documentName);
    const stored = partial ? sourcesOf(source[this.name ?? ""]) : [];
    return [...(value as Iterable<Source>)].map((child) => {
      const existing = stored.find(({ _id }) => _id === child._id);
      if (existing) return model.toSource(child, { partial: true, source: existing });
      return { ...model.toSource(child), _id: child._id ?? randomID() };
    });
  }

  protected override _validateType(value: unknown): void {
    for (const child of sourcesOf(value)) getDocumentClass(this.documentName).assertValid(child);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const collection = (parent as Document).getEmbeddedCollection(this.documentName);
    collection.follow(value as Source[]);
    return collection;
  }

  override toObject(value: unknown): Source[] {
    return [...(value as Iterable<Document>)].map((child) => child.toObject(false));
  }
}

/** Stores an id, and reads as the world document that has it. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: DocumentName,
    initial: (() => string) | null = null,
  ) {
    super({ initial });
  }

  override initialize(id: unknown): () => Document | null {
    return () => game.collections.get(this.documentName)?.get(id as string | null) ?? null;
  }

  override toObject(document: unknown): unknown {
    return (document as Document | null)?.id ?? null;
  }
}

export function commonFields(): DataSchema {
  return { _id: new DocumentIdField(), flags: new ObjectField(), _stats: new ObjectField() };
}

/** The fields of a document that has a name and a place in a list. */
export function listedFields(): DataSchema {
  return {
    ...commonFields(),
    name: new StringField({ required: true, blank: false }),
    sort: wholeNumberField(0),
  };
}

export function typeFields(documentName: DocumentName, initial?: string): DataSchema {
  const type = new StringField({
    required: true,
    blank: false,
    initial,
    validate: (value) => declaredTypes(game.system, documentName).includes(String(value)),
    validationError: `is not a type that the manifest declares for ${documentName}`,
  });
  return { type, system: new TypeDataField(documentName) };
}

export function ownershipField(): DataField {
  return new ObjectField({ initial: { default: 0 } });
}

export function imageField(initial: string | null = null): DataField {
  return new FilePathField({ categories: ["IMAGE"], initial });
}

export function wholeNumberField(initial: number, limits: Source = {}): DataField {
  return new NumberField({ required: true, nullable: false, integer: true, initial, ...limits });
}
