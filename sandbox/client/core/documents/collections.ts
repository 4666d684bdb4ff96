import { groupBy, omit, orderBy } from "es-toolkit";
import type { Source } from "../../../common/objects";
import { declaredTypes } from "../../../common/world";
import { Collection } from "../collection";
import { getDocumentClass, type DocumentName } from "../config";
import { game } from "../game";
import { logErrors } from "../hooks";
import type { Combat, Document, Scene, User } from "./index";

export class DocumentCollection<D extends Document> extends Collection<D> {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  get documentsByType(): Record<string, D[]> {
    const none = Object.fromEntries(declaredTypes(game.system, this.documentName).map((type) => [type, []]));
    return { ...none, ...groupBy(this.contents, (document) => String(document._source.type)) };
  }

  /** Takes in a world document as the server holds it. One that is invalid is logged and drops out. */
  load(stored: Source): void {
    const id = String(stored._id);
    const loaded = logErrors(`loading ${this.documentName} ${id}`, () => {
      const known = this.get(id);
      if (!known) return this.set(id, new this.documentClass(stored) as D);
      const source = this.documentClass.toSource(stored);
      this.documentClass.assertValid(source);
      known.adoptSource(source);
      return this;
    });
    if (!loaded) this.delete(id);
  }

  /** The data for a world copy of a pack's document, which remembers where it came from. */
  fromCompendium(document: D, { keepId = false } = {}): Source {
    const data = omit(document.toObject(), ["folder", "sort", "ownership", ...(keepId ? [] : ["_id"])]);
    return { ...data, _stats: { compendiumSource: document.uuid } };
  }

  toObject(): Source[] {
    return this.map((document) => document.toObject());
  }
}

export class EmbeddedCollection<D extends Document> extends DocumentCollection<D> {
  constructor(
    documentName: DocumentName,
    readonly model: Document,
  ) {
    super(documentName);
  }

  /** Matches the parent's source, keeping the instance of every document that is still there. */
  follow(sources: Source[]): void {
    const known = new Map(this.entries());
    const context = { parent: this.model, sharesSource: true };
    this.clear();
    for (const [index, source] of sources.entries()) {
      const document = known.get(String(source._id));
      document?.adoptSource(source, context);
      if (document) sources[index] = document._source;
      this.set(String(source._id), document ?? (new this.documentClass(source, context) as D));
    }
  }
}

export class Users extends DocumentCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    const present = this.filter((user) => user.active && user.isGM);
    return orderBy(present, ["role", "id"], ["desc", "asc"])[0] ?? null;
  }
}

export class Scenes extends DocumentCollection<Scene> {
  /** The scene that this client has chosen to look at, until another is activated. */
  chosenId: string | null = null;

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(this.chosenId) ?? this.active;
  }

  get current(): Scene | undefined {
    return this.viewed;
  }
}

export class Combats extends DocumentCollection<Combat> {
  /** The encounters of the current scene, and those tied to no scene. */
  get combats(): Combat[] {
    return this.filter((combat) => combat.scene === null || combat.scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats.at(-1) ?? null;
  }
}
