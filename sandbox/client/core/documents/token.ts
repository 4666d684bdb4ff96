import { isEqual } from "es-toolkit";
import { applyChanges, applyDelta } from "../../../common/changes";
import type { ElevatedPoint } from "../../../common/geometry";
import { deepClone, getProperty, sourceOf, sourcesOf, type Source } from "../../../common/objects";
import { CONFIG } from "../config";
import type { ModelContext, UpdateSourceOptions } from "../data/data-model";
import {
  ArrayField,
  BooleanField,
  DataModel,
  DocumentIdField,
  NumberField,
  ObjectField,
  type DataSchema,
} from "../data";
import { expandChanges } from "../data/operators";
import { game } from "../game";
import type { Offset } from "../grid/base-grid";
import { centreOn, sizeOn, snappedOn, spacesOn, type Size } from "../grid/footprint";
import { guard } from "../guard";
import { Hooks } from "../hooks";
import { release } from "../release";
import { shell, type Placeable } from "../shell";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import type { Combatant } from "./combatant";
import { commonFields, wholeNumberField } from "./document-fields";
import { Document } from "./document";
import {
  forgetMovement,
  gridOf,
  positionOf,
  vetMovement,
  type Movement,
  type Position,
  type Waypoint,
} from "./movement";
import { tokenFields } from "./prototype-token";
import type { RegionDocument } from "./region";
import type { Scene } from "./scene";
import type { User } from "./user";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

interface ActorDelta {
  toObject(): Source;
  updateSource(changes: object): void;
}

/** Each unlinked token's actor, with the data that it was last built from. */
const synthetics = new WeakMap<TokenDocument, { actor: Actor; builtFrom: Source }>();

/** Before a token is stored, v13 takes changes through `token.delta`, and v14 through the token itself. */
class ActorDeltaField extends ObjectField {
  override initialize(_value: unknown, model: DataModel): ActorDelta | null {
    const token = model as TokenDocument;
    if (token.actorLink || (release.generation === 14 && !token.id)) return null;
    const delta = (): Source => sourceOf(token._source.delta);
    return guard("ActorDelta", {
      toObject: (): Source => deepClone(delta()),
      updateSource(changes: object): void {
        applyChanges("Actor", delta(), expandChanges(changes));
        token.followBaseActor();
      },
    });
  }

  override toObject(delta: unknown): Source {
    return (delta as ActorDelta | null)?.toObject() ?? {};
  }
}

export class TokenDocument extends Document {
  static override readonly documentName = "Token";

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare delta: ActorDelta | null;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare shape: number;
  declare _movementHistory: Waypoint[];
  declare rotation: number;
  declare lockRotation: boolean;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string };

  static override defineSchema(): DataSchema {
    return {
      ...commonFields(),
      ...tokenFields(),
      actorId: new DocumentIdField(),
      delta: new ActorDeltaField(),
      x: wholeNumberField(0),
      y: wholeNumberField(0),
      elevation: new NumberField({ required: true, nullable: false, initial: 0 }),
      sort: wholeNumberField(0),
      hidden: new BooleanField(),
      // Only the first of the shapes that a token may take on hexagons.
      shape: wholeNumberField(0, { choices: [0] }),
      _movementHistory: new ArrayField(new ObjectField()),
    };
  }

  protected override _initialize(context?: ModelContext): void {
    super._initialize(context);
    this.followBaseActor();
  }

  override updateSource(changes: object = {}, options?: UpdateSourceOptions): Source {
    if (release.generation === 13 && !this.id && "delta" in expandChanges(changes)) {
      throw new Error("On v13, change a new token's delta with token.delta.updateSource.");
    }
    return super.updateSource(changes, options);
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    const known = synthetics.get(this);
    if (known) return known.actor;
    const builtFrom = applyDelta(base._source, sourceOf(this._source.delta));
    const actor = new CONFIG.Actor.documentClass(builtFrom, { parent: this });
    synthetics.set(this, { actor, builtFrom });
    return actor;
  }

  /** Brings the token's own actor up to date, after a change to the base actor or to the delta. */
  followBaseActor(): void {
    const known = synthetics.get(this);
    if (!known || !this.baseActor) return;
    const merged = applyDelta(this.baseActor._source, sourceOf(this._source.delta));
    if (isEqual(merged, known.builtFrom)) return;
    known.builtFrom = merged;
    known.actor.adoptSource(CONFIG.Actor.documentClass.toSource(merged));
    known.actor.render();
  }

  override getEmbeddedDocument(name: string, id: string): Document | undefined {
    if (name !== "Actor") return super.getEmbeddedDocument(name, id);
    return this.actor?.id === id ? this.actor : undefined;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  get object(): Placeable | null {
    return shell.placeableFor(this);
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getSize(size: Partial<Size> = {}): Size {
    return sizeOn(gridOf(this), positionOf(this, size));
  }

  getCenterPoint(position: Partial<Position> = {}): ElevatedPoint {
    const at = positionOf(this, position);
    return { ...centreOn(gridOf(this), at), elevation: at.elevation };
  }

  getSnappedPosition(position: Partial<Position> = {}): ElevatedPoint {
    const at = positionOf(this, position);
    return { ...snappedOn(gridOf(this), at), elevation: at.elevation };
  }

  getOccupiedGridSpaceOffsets(position: Partial<Position> = {}): Offset[] {
    return spacesOn(gridOf(this), positionOf(this, position));
  }

  testInsideRegion(region: RegionDocument, position: Partial<Position> = {}): boolean {
    return region.testPoint(this.getCenterPoint(positionOf(this._source, position)));
  }

  get regions(): Set<RegionDocument> | null {
    return this.parent && this.id
      ? new Set(this.parent.regions.filter((region) => this.testInsideRegion(region)))
      : null;
  }

  get movementHistory(): Waypoint[] {
    return this._movementHistory;
  }

  _shouldRecordMovementHistory(): boolean {
    return this.combatant?.parent?.started ?? false;
  }

  async clearMovementHistory(): Promise<void> {
    await forgetMovement([this]);
  }

  async _preUpdateMovement(_movement: Movement, _operation: Source): Promise<unknown> {
    return undefined;
  }

  _onUpdateMovement(_movement: Movement, _operation: Source, _user: User): void {}

  /** A move is put to the token and the hooks last, after every `_preUpdate` and `preUpdateToken`. */
  static override async _preUpdateOperation(tokens: Document[], operation: Source): Promise<void> {
    const allowed: Source[] = [];
    for (const [index, changes] of sourcesOf(operation.updates).entries()) {
      if (await vetMovement(tokens[index] as TokenDocument, changes, operation)) allowed.push(changes);
    }
    operation.updates = allowed;
  }

  static override async _onUpdateOperation(tokens: Document[], operation: Source, user: User): Promise<void> {
    for (const token of tokens as TokenDocument[]) {
      const movement = sourceOf(operation._movement)[token.id] as Movement | undefined;
      if (!movement) continue;
      token._onUpdateMovement(movement, operation, user);
      Hooks.callAll("moveToken", token, movement, operation, user);
    }
  }

  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? getProperty(this, `${barName}.attribute`);
    const system = this.actor?.system;
    if (typeof attribute !== "string" || !system) return null;
    const stores = (path: string): boolean => !(system instanceof DataModel) || !!system.schema.getField(path);
    const data = getProperty(system, attribute);
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: stores(attribute) };
    if (typeof data !== "object" || !data || !("value" in data && "max" in data)) return null;
    const [value, max] = [Math.trunc(Number(data.value)), Math.trunc(Number(data.max))];
    return { type: "bar", attribute, value, max, editable: stores(`${attribute}.value`) };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await CONFIG.Token.documentClass[active ? "createCombatants" : "deleteCombatants"]([this]);
    return this.inCombat;
  }

  static async createCombatants(tokens: TokenDocument[], options: { combat?: Combat } = {}): Promise<Document[]> {
    let combat: Combat | null | undefined = options.combat ?? game.combat;
    if (!combat && !game.user.isGM) throw new Error("There is no encounter to join, and only a GM can create one.");
    combat ??= await CONFIG.Combat.documentClass.create({ active: true });
    const joining = tokens.filter((token) => combat?.getCombatantsByToken(token).length === 0);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden,
    }));
    return combat?.createEmbeddedDocuments("Combatant", data) ?? [];
  }

  static async deleteCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<Document[]> {
    if (!combat) return [];
    const ids = tokens.flatMap((token) => combat.getCombatantsByToken(token).map(({ id }) => id));
    return combat.deleteEmbeddedDocuments("Combatant", ids);
  }
}
