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

  declare sort: number;
  declare text: { content: string };

  static override defineSchema(): DataSchema {
    return {
      ...listedFields(),
      ...typeFields("JournalEntryPage", "text"),
      text: new SchemaField({ content: new HTMLField() }),
    };
  }

  override _onClickDocumentLink(event: Event): unknown {
    const anchor = (event.target as Element | null)?.closest("a[data-link]")?.getAttribute("data-hash");
    return this.parent?.sheet?.render({ force: true, pageId: this.id, anchor });
  }
}
