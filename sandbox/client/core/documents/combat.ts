import { isEqual } from "es-toolkit";
import { sourceOf, type Source } from "../../../common/objects";
import { CONFIG } from "../config";
import { BooleanField, NumberField, type DataSchema } from "../data";
import { game } from "../game";
import { Hooks } from "../hooks";
import { release } from "../release";
import { shell } from "../shell";
import type { Actor } from "./actor";
import type { EmbeddedCollection } from "./collections";
import type { Combatant } from "./combatant";
import {
  commonFields,
  EmbeddedCollectionField,
  ForeignDocumentField,
  typeFields,
  wholeNumberField,
} from "./document-fields";
import { Document, type DescendantEvent } from "./document";
import { forgetMovement } from "./movement";
import type { Scene } from "./scene";
import type { TokenDocument } from "./token";
import { runTurnEvents } from "./turn-events";

export interface CombatState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export interface EventContext {
  round: number;
  turn?: number;
  skipped: boolean;
}

interface InitiativeOptions {
  formula?: string | null;
  updateTurn?: boolean;
}

export class Combat extends Document {
  static override readonly documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";

  declare type: string;
  declare readonly scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: EmbeddedCollection<Combatant>;
  /** This client's cache of the order. Nothing but a change of combatants sorts it again. */
  declare turns: Combatant[];
  declare current: CombatState;
  declare previous: CombatState | undefined;

  static override defineSchema(): DataSchema {
    return {
      ...commonFields(),
      ...typeFields("Combat", "base"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: new BooleanField(),
      round: wholeNumberField(0, { min: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
      sort: wholeNumberField(0),
    };
  }

  protected override _configure(): void {
    super._configure();
    this.turns = [];
    this.current = { round: 0, turn: null, combatantId: null, tokenId: null };
  }

  get combatant(): Combatant | null | undefined {
    return this.turn === null ? null : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }

  get settings(): Source {
    return sourceOf(game.settings.get("core", Combat.CONFIG_SETTING));
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    if (this.combatants.size > 0 && this.turns.length === 0) this.setupTurns();
  }

  /** The comparator is passed unbound, so an override that uses `this` fails. */
  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current = this._getCurrentState();
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(combatant = this.combatant): CombatState {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  /** Sorts afresh, and finds the combatant who was acting or, if they have left, the next who has not. */
  turnAfterReordering(before: Combatant[], acting: Combatant): number {
    const ids = this.setupTurns().map(({ id }) => id);
    const heir = before.slice(before.indexOf(acting)).find(({ id }) => ids.includes(id));
    return heir ? ids.indexOf(heir.id) : 0;
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  async activate(options: Source = {}): Promise<Document[]> {
    const updates = game.combats.map(({ id }) => ({ _id: id, active: id === this.id }));
    return Combat.updateDocuments(updates, options);
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async #moveTo(round: number, turn: number | null, direction: 1 | -1): Promise<this> {
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } };
    Hooks.callAll(round === this.round ? "combatTurn" : "combatRound", this, changes, options);
    await this.update(changes, options);
    return this;
  }

  #takesTurn(combatant: Combatant): boolean {
    return !(this.settings.skipDefeated && combatant.isDefeated);
  }

  async nextTurn(): Promise<this> {
    const turn = this.turns.findIndex((each, index) => index > (this.turn ?? -1) && this.#takesTurn(each));
    return turn < 0 || !this.started ? this.nextRound() : this.#moveTo(this.round, turn, 1);
  }

  async previousTurn(): Promise<this> {
    const turn = this.turns.findLastIndex((each, index) => index < (this.turn ?? 0) && this.#takesTurn(each));
    return turn < 0 ? this.previousRound() : this.#moveTo(this.round, turn, -1);
  }

  async nextRound(): Promise<this> {
    const first = this.turns.findIndex((each) => this.#takesTurn(each));
    return this.#moveTo(this.round + 1, this.turn === null ? null : Math.max(first, 0), 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const nobody = this.round === 1 || this.turn === null;
    return this.#moveTo(this.round - 1, nobody ? null : Math.max(this.turns.length - 1, 0), -1);
  }

  async endCombat(): Promise<this> {
    if (await shell.confirm("End Encounter", "End this encounter and empty the turn tracker?")) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula, updateTurn = true }: InitiativeOptions = {}): Promise<this> {
    const chatClass = CONFIG.ChatMessage.documentClass;
    const updates: Source[] = [];
    const messages: Source[] = [];
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      if (!combatant?.isOwner) continue;
      const { actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: id, initiative: roll.total });
      messages.push({
        speaker: chatClass.getSpeaker({ actor, token, alias: name }),
        flavor: "Initiative",
        rolls: [roll],
        whisper: hidden ? chatClass.getWhisperRecipients("GM") : [],
      });
    }
    const turn = updateTurn ? {} : { combatTurn: this.turn };
    await this.updateEmbeddedDocuments("Combatant", updates, { ...turn, turnEvents: false });
    await chatClass.createDocuments(messages);
    return this;
  }

  #unrolled(test: (combatant: Combatant) => boolean): string[] {
    return this.combatants.filter((each) => each.isOwner && each.initiative === null && test(each)).map(({ id }) => id);
  }

  async rollAll(options?: InitiativeOptions): Promise<this> {
    const ids = this.#unrolled(() => true);
    return this.rollInitiative(ids, options);
  }

  async rollNPC(options?: InitiativeOptions): Promise<this> {
    const ids = this.#unrolled((combatant) => combatant.isNPC);
    return this.rollInitiative(ids, options);
  }

  async resetAll(): Promise<void> {
    const updates = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  override _onUpdate(changed: Source, options: Source, userId: string): void {
    super._onUpdate(changed, options, userId);
    const before = this.current;
    if ("combatants" in changed) this.setupTurns();
    this.#noteState(before, options);
  }

  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    super._onCreateDescendantDocuments(...event);
    if (game.user.isActiveGM) for (const combatant of event[2]) void this._onEnter(combatant as Combatant);
  }

  override _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    const [, , combatants, , options] = event;
    const { turns, combatant } = this;
    super._onDeleteDescendantDocuments(...event);
    if (!game.user.isActiveGM) return;
    for (const leaver of combatants) void this.#leave(leaver as Combatant);
    // The server removes a deleted token's combatants, and does not know the order.
    if (combatant && !("combatTurn" in options)) {
      void this.update({ turn: this.turnAfterReordering(turns, combatant) }, { turnEvents: false });
    }
  }

  override _onDelete(options: Source, userId: string): void {
    super._onDelete(options, userId);
    if (game.user.isActiveGM) void this.clearMovementHistories();
  }

  async #leave(combatant: Combatant): Promise<void> {
    await this._onExit(combatant);
    if (combatant.token) await this._clearMovementHistoryOnExit(combatant);
  }

  async clearMovementHistories(combatants: Iterable<Combatant> = this.combatants): Promise<void> {
    await forgetMovement([...combatants].flatMap(({ token }) => token ?? []));
  }

  async _clearMovementHistoryOnExit(combatant: Combatant): Promise<void> {
    await combatant.clearMovementHistory();
  }

  /** Foundry is declared to clear one combatant's history, and reported to clear everyone's. Each pose does one. */
  async _clearMovementHistoryOnStartTurn(combatant: Combatant, _context: EventContext): Promise<void> {
    await this.clearMovementHistories(release.generation === 13 ? [combatant] : this.combatants);
  }

  protected override descendantsChanged(event: DescendantEvent): void {
    const before = this.current;
    this.setupTurns();
    const sameCombatant = before.combatantId === this.current.combatantId;
    this.#noteState(before, sameCombatant || !("combatTurn" in event[4]) ? { turnEvents: false } : event[4]);
    super.descendantsChanged(event);
  }

  #noteState(before: CombatState, options: Source): void {
    this.current = this._getCurrentState();
    if (isEqual(before, this.current)) return;
    this.previous = before;
    if (options.turnEvents !== false) void this._manageTurnEvents();
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!this.started || !previous) return;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEnter(_combatant: Combatant): Promise<void> {}

  async _onExit(_combatant: Combatant): Promise<void> {}

  async _onEndTurn(_combatant: Combatant, _context: EventContext): Promise<void> {}

  async _onEndRound(_context: EventContext): Promise<void> {}

  async _onStartRound(_context: EventContext): Promise<void> {}

  async _onStartTurn(_combatant: Combatant, _context: EventContext): Promise<void> {}
}
