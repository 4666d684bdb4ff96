import type { Source } from "./objects";
import type { PackDeclaration } from "./packs";

export type Generation = 13 | 14;

/** Everything the server stores. Documents may be partial: each client fills in the defaults. */
export interface World {
  users: Source[];
  actors: Source[];
  items: Source[];
  scenes: Source[];
  combats: Source[];
  messages: Source[];
  journal: Source[];
  macros: Source[];
  folders: Source[];
  /** World settings, keyed `namespace.key`. */
  settings: Record<string, unknown>;
  /** World time in seconds. */
  time: number;
}

export type Starters = Readonly<Record<string, { readonly label: string; world(): World }>>;

/** Where a world keeps each kind of top-level document. */
export const WORLD_COLLECTIONS = {
  User: "users",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  JournalEntry: "journal",
  Macro: "macros",
  Folder: "folders",
} as const;

export type RootName = keyof typeof WORLD_COLLECTIONS;
export const ROOT_NAMES = Object.keys(WORLD_COLLECTIONS) as RootName[];

export function isRootName(name: string): name is RootName {
  return Object.hasOwn(WORLD_COLLECTIONS, name);
}

const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Region: "regions" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

/** The kinds of document that this kind holds, each with the field it is kept in. */
export function embeddedIn(documentName: string): Record<string, string> {
  return EMBEDDED[documentName] ?? {};
}

/** The parts of `system.json` that the sandbox reads. */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackDeclaration[];
  socket?: boolean;
  grid?: Source;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

/** The sub-types that a document may have. Actors, items and behaviours have no `base` type. */
export function declaredTypes(manifest: Manifest, documentName: string): string[] {
  const core = {
    Actor: [],
    Item: [],
    Folder: ["Actor"],
    RegionBehavior: [],
    JournalEntryPage: ["text"],
    Macro: ["script", "chat"],
  }[documentName] ?? ["base"];
  return [...core, ...Object.keys(manifest.documentTypes?.[documentName] ?? {})];
}
