import { DEFAULT_TOKEN } from "../../../common/constants";
import { sourcesOf, type Source } from "../../../common/objects";
import { CONFIG } from "../config";
import { BooleanField, DocumentIdField, NumberField, StringField, type DataSchema } from "../data";
import { Roll } from "../dice/roll";
import { game } from "../game";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import { commonFields, imageField, typeFields } from "./document-fields";
import { Document } from "./document";
import type { TokenDocument } from "./token";
import type { User } from "./user";

/** Asks the server to move the turn along with the change, so that it stays with whoever has it. */
function keepTurn(operation: Source, change: (combatants: Combat) => void): void {
  const combat = operation.parent as Combat;
  const acting = combat.combatant;
  if (!acting || "combatTurn" in operation) return;
  const after = combat.clone({}, { keepId: true });
  change(after);
  operation.combatTurn = after.turnAfterReordering(combat.turns, acting);
}

export class Combatant extends Document {
  static override readonly documentName = "Combatant";

  declare readonly parent: Combat | null;
  declare type: string;
  declare img: string;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): DataSchema {
    return {
      ...commonFields(),
      ...typeFields("Combatant", "base"),
      name: new StringField(),
      img: imageField(),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    const scene = this.sceneId ? game.scenes.get(this.sceneId) : this.parent?.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Combatant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? DEFAULT_TOKEN;
  }

  async clearMovementHistory(): Promise<void> {
    await this.token?.clearMovementHistory();
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }

  static override async _preCreateOperation(documents: Document[], operation: Source): Promise<void> {
    keepTurn(operation, (after) => after.updateSource({ combatants: documents.map((each) => each.toObject()) }));
  }

  static override async _preUpdateOperation(_documents: Document[], operation: Source): Promise<void> {
    keepTurn(operation, (after) => after.updateSource({ combatants: sourcesOf(operation.updates) }));
  }

  static override async _preDeleteOperation(documents: Document[], operation: Source): Promise<void> {
    keepTurn(operation, (after) => documents.forEach(({ id }) => after.combatants.delete(id)));
  }
}
