import { applyChanges } from "../../../common/changes";
import { DOCUMENT_OWNERSHIP_LEVELS } from "../../../common/constants";
import { getProperty, isSource, REPLACE, type Source } from "../../../common/objects";
import { ownershipLevel } from "../../../common/ownership";
import type { Step } from "../../../common/protocol";
import { declaredTypes, embeddedIn } from "../../../common/world";
import type { Collection } from "../collection";
import { getDocumentClass, type DocumentName } from "../config";
import { DataModel, TypeDataModel, type ModelContext, type UpdateSourceOptions } from "../data/data-model";
import { game } from "../game";
import { logErrors } from "../hooks";
import { shell, type DocumentWindow } from "../shell";
import { fromUuid } from "../uuid";
import { EmbeddedCollection } from "./collections";
import type { User } from "./user";
import { write, type WriteOptions } from "./writes";

type Level = keyof typeof DOCUMENT_OWNERSHIP_LEVELS | number;

/** The parent, its collection's name, the documents, their data or ids, the options and the user's id. */
export type DescendantEvent = [Document, string, Document[], unknown[], Source, string];

/** Foundry changes a source in place, so a reference kept across a write sees the new values. */
function overwrite(target: Source, source: Source): void {
  for (const key of Object.keys(target)) if (!(key in source)) Reflect.deleteProperty(target, key);
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (isSource(current) && isSource(value)) overwrite(current, value);
    else target[key] = value;
  }
}

function flagPath(scope: string, key: string): string {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid.`);
  return `flags.${scope}.${key}`;
}

export class Document extends DataModel {
  declare static readonly documentName: DocumentName;

  declare readonly parent: Document | null;
  /** The id of the compendium pack that holds this document, or its parent. */
  declare readonly pack: string | null;
  /** Null until the document is stored. */
  declare _id: string;
  declare name: string;
  declare flags: Source;
  declare system: TypeDataModel | Source | undefined;
  /** The open windows that show this document. */
  declare readonly apps: Record<string, DocumentWindow>;
  declare readonly collections: Record<string, EmbeddedCollection<Document>>;
  declare _sheet: DocumentWindow | null;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return declaredTypes(game.system, this.documentName);
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof Document).documentName;
  }

  get id(): string {
    return this._id;
  }

  /** The way down to this document from its world collection. */
  get steps(): Step[] {
    return [...(this.parent?.steps ?? []), { documentName: this.documentName, id: this.id }];
  }

  get uuid(): string {
    const path = this.steps.map(({ documentName, id }) => `${documentName}.${id}`).join(".");
    return this.pack ? `Compendium.${this.pack}.${path}` : path;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get collection(): Collection<Document> | undefined {
    if (!this.parent) return this.pack ? game.packs.get(this.pack) : game.collections.get(this.documentName);
    return this.parent.collections[embeddedIn(this.parent.documentName)[this.documentName] ?? ""];
  }

  private get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _configure({ pack }: ModelContext = {}): void {
    const collections = Object.entries(embeddedIn(this.documentName)).map(([name, field]) => [
      field,
      new EmbeddedCollection(name as DocumentName, this),
    ]);
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
      collections: { value: Object.fromEntries(collections) },
      _sheet: { value: null, writable: true },
    });
  }

  protected override _initialize(context: ModelContext = {}): void {
    super._initialize(context);
    if (!context.sharesSource) this._safePrepareData();
  }

  /** Takes on a source that is already clean, and starts again from it. */
  adoptSource(source: Source, context: ModelContext = {}): void {
    if (source !== this._source) overwrite(this._source, source);
    this._initialize(context);
  }

  override cleanChanges(changes: object, options?: UpdateSourceOptions): Source {
    const cleaned = super.cleanChanges(changes, options);
    if (!("type" in cleaned) || cleaned.type === this._source.type) return cleaned;
    if (this.parent?.documentName === "Token") {
      throw new Error("The sandbox does not implement changing the type of an unlinked token's actor.");
    }
    if (!(`${REPLACE}system` in cleaned)) {
      throw new Error("The type of a document can be changed only if its system data is replaced at the same time.");
    }
    return cleaned;
  }

  protected override applyChanges(source: Source, changes: Source): Source {
    return applyChanges(this.documentName, source, changes);
  }

  override clone(changes: object = {}, context: ModelContext & { keepId?: boolean } = {}): this {
    if ("save" in context) throw new Error("The sandbox does not implement saving a clone.");
    return super.clone(context.keepId ? changes : { ...changes, _id: null }, { pack: this.pack, ...context });
  }

  _safePrepareData(): void {
    logErrors(`preparing ${this.uuid}`, () => this.prepareData());
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? DOCUMENT_OWNERSHIP_LEVELS.NONE;
    return this.parent && !this.schema.has("ownership")
      ? this.parent.getUserLevel(user)
      : ownershipLevel(this._source, user.id);
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? DOCUMENT_OWNERSHIP_LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  get permission(): number {
    return game.user.isGM ? DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get sheet(): DocumentWindow | null {
    return (this._sheet ??= shell.sheetFor(this));
  }

  render(force = false, context: object = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  _onClickDocumentLink(_event: Event): unknown {
    return this.sheet?.render({ force: true }) ?? null;
  }

  toDragData(): Source {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Source }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`The drop names no ${this.documentName}.`);
    return document;
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this, flagPath(scope, key));
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    return this.update({ [flagPath(scope, key)]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    return this.update({ [flagPath(scope, key).replace(/[^.]+$/, "-=$&")]: null });
  }

  static createDocuments(data: object[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return write({ ...options, action: "create", documentName: this.documentName, data });
  }

  static updateDocuments(updates: object[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return write({ ...options, action: "update", documentName: this.documentName, updates });
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return write({ ...options, action: "delete", documentName: this.documentName, ids });
  }

  static async create<Class extends typeof Document>(
    this: Class,
    data: object,
    options: WriteOptions = {},
  ): Promise<InstanceType<Class> | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return (Array.isArray(data) ? created : created[0]) as InstanceType<Class> | undefined;
  }

  async update(changes: object = {}, options: WriteOptions = {}): Promise<this | undefined> {
    const updates = [{ ...changes, _id: this.id }];
    const model = getDocumentClass(this.documentName);
    return (await model.updateDocuments(updates, { ...options, parent: this.parent, pack: this.pack }))[0] as
      this | undefined;
  }

  async delete(options: WriteOptions = {}): Promise<this | undefined> {
    const model = getDocumentClass(this.documentName);
    return (await model.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0] as
      this | undefined;
  }

  /** @param name A document name such as "Item", or a collection's such as "items". */
  getEmbeddedCollection(name: string): EmbeddedCollection<Document> {
    const collection = this.collections[embeddedIn(this.documentName)[name] ?? name];
    if (!collection) throw new Error(`${name} is not a valid embedded document within ${this.documentName}.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  async createEmbeddedDocuments(name: string, data: object[], options: WriteOptions = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name: string, updates: object[], options: WriteOptions = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  async _preCreate(data: Source, options: Source, user: User): Promise<unknown> {
    return this.typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Source, options: Source, user: User): Promise<unknown> {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Source, user: User): Promise<unknown> {
    return this.typeModel?._preDelete(options, user);
  }

  _onCreate(data: Source, options: Source, userId: string): void {
    this.typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Source, options: Source, userId: string): void {
    this.typeModel?._onUpdate(changed, options, userId);
    if ("type" in changed) this.#changeSheet();
    if (options.render !== false) this.render(false, { renderContext: `update${this.documentName}` });
  }

  /** Another type may have another class of sheet. */
  #changeSheet(): void {
    const old = this._sheet;
    this._sheet = null;
    if (old?.rendered) void Promise.resolve(old.close()).then(() => this.sheet?.render({ force: true }));
  }

  _onDelete(options: Source, userId: string): void {
    this.typeModel?._onDelete(options, userId);
    for (const app of Object.values(this.apps)) void app.close();
  }

  static async _preCreateOperation(_documents: Document[], _operation: Source, _user: User): Promise<unknown> {
    return undefined;
  }

  static async _preUpdateOperation(_documents: Document[], _operation: Source, _user: User): Promise<unknown> {
    return undefined;
  }

  static async _preDeleteOperation(_documents: Document[], _operation: Source, _user: User): Promise<unknown> {
    return undefined;
  }

  static async _onCreateOperation(_documents: Document[], _operation: Source, _user: User): Promise<void> {}

  static async _onUpdateOperation(_documents: Document[], _operation: Source, _user: User): Promise<void> {}

  static async _onDeleteOperation(_documents: Document[], _operation: Source, _user: User): Promise<void> {}

  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    this.descendantsChanged(event);
  }

  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    this.descendantsChanged(event);
  }

  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    this.descendantsChanged(event);
  }

  protected descendantsChanged([, , , , options]: DescendantEvent): void {
    if (options.render !== false) this.render();
  }
}
