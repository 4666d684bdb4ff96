import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "../../common/constants";
import { mergeObject, type Source } from "../../common/objects";
import { roleOf } from "../../common/ownership";
import { indexEntry, type PackDeclaration } from "../../common/packs";
import { Collection } from "./collection";
import { CONFIG, getDocumentClass } from "./config";
import { readPack } from "./connection";
import type { Document, User } from "./documents";
import { game } from "./game";

/** One of the system's packs. It holds only the documents fetched so far, and is always locked. */
export class CompendiumCollection extends Collection<Document> {
  readonly locked = true;
  readonly index = new Collection<Source>();
  /** Plain data, since the sandbox has no Folder document. */
  readonly folders: Collection<Source>;
  readonly metadata: PackDeclaration & { id: string; packageType: string; packageName: string };

  constructor(declared: PackDeclaration, index: Source[], folders: Source[]) {
    super();
    this.folders = new Collection(folders.map((folder) => [String(folder._id), folder]));
    const packageName = game.system.id;
    this.metadata = { ...declared, id: `${packageName}.${declared.name}`, packageType: "system", packageName };
    for (const entry of index) this.#list(entry);
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get documentName(): PackDeclaration["type"] {
    return this.metadata.type;
  }

  get visible(): boolean {
    return this.getUserLevel() >= DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    const { ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } } = this.metadata;
    const granted = Object.entries(ownership)
      .filter(([role]) => roleOf(user._source) >= USER_ROLES[role as keyof typeof USER_ROLES])
      .map(([, level]) => DOCUMENT_OWNERSHIP_LEVELS[level]);
    return Math.max(DOCUMENT_OWNERSHIP_LEVELS.NONE, ...granted);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #list(entry: Source): void {
    const id = String(entry._id);
    this.index.set(id, mergeObject(this.index.get(id) ?? { uuid: this.getUuid(id) }, entry));
  }

  #hold(source: Source): Document {
    const id = String(source._id);
    const document = this.get(id) ?? new (getDocumentClass(this.documentName))(source, { pack: this.collection });
    this.set(id, document);
    return document;
  }

  async getIndex({ fields = [] as string[] } = {}): Promise<Collection<Source>> {
    const wanted = [...CONFIG[this.documentName].compendiumIndexFields, ...fields];
    for (const source of await readPack(this.metadata.name)) this.#list(indexEntry(source, wanted));
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    const source = this.get(id)?._source ?? (await readPack(this.metadata.name)).find(({ _id }) => _id === id);
    return source ? this.#hold(source) : null;
  }

  /** @param query Values that top-level fields must equal or, after `__in`, be among. */
  async getDocuments(query: Source = {}): Promise<Document[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([written, wanted]) => {
        const [key = "", operator] = written.split("__");
        if (operator === "in" && Array.isArray(wanted)) return wanted.includes(source[key]);
        if (operator || typeof wanted === "object")
          throw new Error(`The sandbox does not implement the query ${written}.`);
        return source[key] === wanted;
      });
    return (await readPack(this.metadata.name)).filter(matches).map((source) => this.#hold(source));
  }
}
