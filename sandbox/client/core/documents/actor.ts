import { clamp, sortBy } from "es-toolkit";
import { DEFAULT_TOKEN } from "../../../common/constants";
import { getProperty, mergeObject, setProperty, sourceOf, type Source } from "../../../common/objects";
import { CONFIG } from "../config";
import type { FieldContext } from "../data/data-field";
import type { ModelContext } from "../data/data-model";
import { EmbeddedDataField, type DataSchema } from "../data";
import { game } from "../game";
import { Hooks } from "../hooks";
import { release } from "../release";
import type { Placeable } from "../shell";
import type { ActiveEffect } from "./active-effect";
import type { EmbeddedCollection } from "./collections";
import {
  EmbeddedCollectionField,
  ForeignDocumentField,
  imageField,
  listedFields,
  ownershipField,
  typeFields,
} from "./document-fields";
import { Document } from "./document";
import { applyEffectChange, priorityOf } from "./effect-changes";
import type { Item } from "./item";
import { PrototypeToken } from "./prototype-token";
import type { Scene } from "./scene";
import type { TokenDocument } from "./token";

export class Actor extends Document {
  static override readonly documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_TOKEN;

  declare readonly parent: TokenDocument | null;
  declare type: string;
  declare img: string;
  declare sort: number;
  declare ownership: Record<string, number>;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;
  declare overrides: Source;

  static override defineSchema(): DataSchema {
    return {
      ...listedFields(),
      ...typeFields("Actor"),
      img: imageField(this.DEFAULT_ICON),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
      folder: new ForeignDocumentField("Folder"),
      ownership: ownershipField(),
    };
  }

  /** A prototype token starts with the actor's name and picture. */
  static override cleanData(source?: Source, context: FieldContext = {}): Source {
    const cleaned = super.cleanData(source, context);
    if (context.partial) return cleaned;
    const token = sourceOf(cleaned.prototypeToken);
    token.name ||= cleaned.name ?? "";
    if (getProperty(token, "texture.src") === DEFAULT_TOKEN) setProperty(token, "texture.src", cleaned.img);
    return cleaned;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get inCombat(): boolean {
    return (game.combat?.getCombatantsByActor(this).length ?? 0) > 0;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.overrides = {};
    super.prepareData();
    if (release.generation === 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(release.generation === 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase = "initial"): void {
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect.changesToApply).filter((change) => change.phase === phase);
    for (const change of sortBy(changes, [priorityOf])) {
      if (change.key) mergeObject(this.overrides, applyEffectChange(this, change));
    }
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    const existing = this.effects
      .filter(({ id, statuses }) => (effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId)))
      .map(({ id }) => id);
    if (existing.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return active === true;
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  /** The live system data, not a copy. */
  getRollData(): object {
    return this.system ?? {};
  }

  getDependentTokens({ scenes, linked = false }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    const searched = scenes ? [scenes].flat() : game.scenes.contents;
    return searched
      .flatMap((scene) => scene.tokens.contents)
      .filter((token) => (this.token ? token === this.token : token.actorId === this.id))
      .filter((token) => token.actorLink || !linked);
  }

  /** Sees only the viewed scene. */
  getActiveTokens(linked = false, document = false): (TokenDocument | Placeable)[] {
    const tokens = this.getDependentTokens({ scenes: game.scenes.viewed ?? [], linked });
    return document ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  async getTokenDocument(data: object = {}, context: ModelContext = {}): Promise<TokenDocument> {
    const source: Source = { ...this.prototypeToken.toObject(), actorId: this.id };
    if (this.prototypeToken.appendNumber && !this.prototypeToken.actorLink) {
      const taken = new Set(game.scenes.viewed?.tokens.map(({ name }) => name));
      let number = 1;
      while (taken.has(`${this.prototypeToken.name} (${number})`)) number++;
      source.name = `${this.prototypeToken.name} (${number})`;
    }
    return new CONFIG.Token.documentClass(mergeObject(source, data), context);
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const updates = { [path]: isBar ? clamp(wanted, 0, Number(getProperty(this.system, `${attribute}.max`))) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }
}
