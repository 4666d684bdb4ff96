import type { Source } from "./objects";
import type { Generation, Manifest, RootName, World } from "./world";

export type Action = "create" | "update" | "delete";

/** One step on the way from a world collection down to a document. */
export interface Step {
  documentName: string;
  id: string;
}

export interface Operation {
  action: Action;
  documentName: string;
  /** Empty for a world document. */
  parent: Step[];
  /** Whole documents to create, differences to apply, or bare `_id`s to delete. */
  data: Source[];
  options: Source;
}

/** An operation as carried out, with the top-level documents that it left changed. */
export interface Outcome extends Operation {
  roots: { documentName: RootName; source: Source }[];
  /** The new world time, if the operation moved it. */
  time?: number;
}

export type Request =
  | { kind: "documents"; operations: Operation[] }
  | { kind: "setting"; key: string; value: unknown }
  | { kind: "time"; delta: number; options: Source };

export type Change = { userId: string } & (
  | { kind: "documents"; outcomes: Outcome[] }
  | { kind: "setting"; key: string; value: unknown }
  | { kind: "time"; time: number; options: Source }
);

export type Reply = { change: Change } | { error: string };

/** The first thing that a client hears. */
export interface Welcome {
  userId: string;
  activeUserIds: string[];
  generation: Generation;
  manifest: Manifest;
  world: World;
  /** Each pack's index, by the pack's name. */
  indexes: Record<string, Source[]>;
  packFolders: Record<string, Source[]>;
}
