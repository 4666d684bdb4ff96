import { HTMLField, SchemaField, type DataSchema } from "../data";
import type { EmbeddedCollection } from "./collections";
import { EmbeddedCollectionField, listedFields, ownershipField, typeFields } from "./document-fields";
import { Document } from "./document";

export class JournalEntry extends Document {
  static override readonly documentName = "JournalEntry";

  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): DataSchema {
    return { ...listedFields(), pages: new EmbeddedCollectionField("JournalEntryPage"), ownership: ownershipField() };
  }
}

export class JournalEntryPage extends Document {
  static override readonly documentName = "JournalEntryPage";

  declare text: { content: string };

  static override defineSchema(): DataSchema {
    return {
      ...listedFields(),
      ...typeFields("JournalEntryPage", "text"),
      text: new SchemaField({ content: new HTMLField() }),
    };
  }
}
