import { StringField, type DataSchema } from "../data";
import { listedFields } from "./document-fields";
import { Document } from "./document";

/** Stored, but not drawn: the sandbox's directories are flat. */
export class Folder extends Document {
  static override readonly documentName = "Folder";

  static override defineSchema(): DataSchema {
    return { ...listedFields(), type: new StringField({ required: true, choices: ["Actor"] }) };
  }
}
