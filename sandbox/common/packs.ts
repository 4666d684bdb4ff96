import type { DOCUMENT_OWNERSHIP_LEVELS } from "./constants";
import { expandObject, getProperty, hasProperty, type Source } from "./objects";

/** An entry of the manifest's `packs`. */
export interface PackDeclaration {
  name: string;
  label: string;
  type: "Actor" | "Item" | "JournalEntry";
  path?: string;
  system?: string;
  /** A level for each role, by their names. */
  ownership?: Record<string, keyof typeof DOCUMENT_OWNERSHIP_LEVELS>;
}

/** Of those that Foundry indexes unasked, the fields that the document has, and any further ones named. */
export function indexEntry(source: Source, more: string[] = []): Source {
  const paths = ["_id", "name", "img", "type", "sort", "folder", ...more].filter((path) => hasProperty(source, path));
  return expandObject(Object.fromEntries(paths.map((path) => [path, getProperty(source, path)])));
}
