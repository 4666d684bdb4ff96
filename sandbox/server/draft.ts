import { deepClone, sourceOf, sourcesOf, type Source } from "../common/objects";
import type { Outcome, Step } from "../common/protocol";
import { embeddedIn, isRootName, WORLD_COLLECTIONS, type RootName, type World } from "../common/world";
import { Refusal } from "./refusal";

/** A stored document, open for changes. */
export interface Stored {
  documentName: string;
  source: Source;
  /** For an unlinked token's actor, whose `source` is only the delta. */
  base?: Source;
}

export function byId(list: unknown, id: unknown): Source | undefined {
  return sourcesOf(list).find(({ _id }) => _id === id);
}

function fieldFor(parent: Stored, documentName: string): string {
  const field = embeddedIn(parent.documentName)[documentName];
  if (!field) throw new Refusal(`A ${parent.documentName} cannot hold a ${documentName}.`);
  return field;
}

function rootName(documentName: string): RootName {
  if (!isRootName(documentName)) throw new Refusal(`A ${documentName} needs a parent.`);
  return documentName;
}

/** A copy-on-write view of the world, so that a refused write leaves no trace. */
export class Draft {
  readonly world: World;
  #opened = new Map<Source, RootName>();

  constructor(world: World) {
    this.world = { ...world };
  }

  /** The top-level documents changed since the last call. Later changes will not touch these copies. */
  takeRoots(): Outcome["roots"] {
    const opened = [...this.#opened].map(([source, documentName]) => ({ documentName, source }));
    this.#opened = new Map();
    return opened.filter(({ documentName, source }) => this.world[WORLD_COLLECTIONS[documentName]].includes(source));
  }

  /** Opens the document at the end of the steps; none, for no steps. */
  open(steps: Step[]): Stored | undefined {
    return steps.reduce<Stored | undefined>((parent, step) => this.child(parent, step), undefined);
  }

  child(parent: Stored | undefined, step: Step): Stored {
    const found = this.find(parent, step);
    if (!found) throw new Refusal(`${step.documentName} "${step.id}" does not exist.`);
    return found;
  }

  find(parent: Stored | undefined, { documentName, id }: Step): Stored | undefined {
    if (!parent) return this.#findRoot(rootName(documentName), id);
    if (parent.documentName === "Token" && documentName === "Actor") {
      const base = byId(this.world.actors, parent.source.actorId);
      return base && { documentName, source: (parent.source.delta = sourceOf(parent.source.delta)), base };
    }
    const field = fieldFor(parent, documentName);
    const own = byId(parent.source[field], id);
    if (own) return own._tombstone ? undefined : { documentName, source: own };
    const inherited = deepClone(byId(parent.base?.[field], id));
    if (inherited) this.put(parent, documentName, inherited);
    return inherited && { documentName, source: inherited };
  }

  #findRoot(documentName: RootName, id: string): Stored | undefined {
    const stored = byId(this.world[WORLD_COLLECTIONS[documentName]], id);
    if (!stored) return undefined;
    const source = this.#opened.has(stored) ? stored : deepClone(stored);
    this.put(undefined, documentName, source);
    return { documentName, source };
  }

  #edit(parent: Stored | undefined, documentName: string, edit: (list: Source[]) => Source[]): void {
    const holder = parent?.source ?? (this.world as World & Source);
    const field = parent ? fieldFor(parent, documentName) : WORLD_COLLECTIONS[rootName(documentName)];
    holder[field] = edit(sourcesOf(holder[field]));
  }

  /** Stores a document in place of the one with its id, or else last. */
  put(parent: Stored | undefined, documentName: string, source: Source): void {
    if (!parent) this.#opened.set(source, rootName(documentName));
    this.#edit(parent, documentName, (list) => {
      const index = list.findIndex(({ _id }) => _id === source._id);
      return index < 0 ? [...list, source] : list.with(index, source);
    });
  }

  /** What a token's actor inherits cannot be removed, only masked. */
  remove(parent: Stored | undefined, { documentName, id }: Step): void {
    if (parent && byId(parent.base?.[fieldFor(parent, documentName)], id)) {
      this.put(parent, documentName, { _id: id, _tombstone: true });
    } else this.#edit(parent, documentName, (list) => list.filter(({ _id }) => _id !== id));
  }
}
