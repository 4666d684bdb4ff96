import { cloneDeep } from "es-toolkit";
import type { CardRecord, Draft } from "../../../src/rules/actions/action";
import type { Blow } from "../../../src/rules/core/blows";
import type { Creature } from "../../../src/rules/creature";
import type { Fight, Member } from "../../../src/rules/fight/fight";
import { Ledger, type Account } from "../../../src/rules/ledger/ledger";
import type { Rules } from "../../../src/rules/ruleset/parts";
import { refuse, type Objection } from "../../../src/rules/table/refusal";
import { isWaived } from "../../../src/rules/world";
import type { Sheet } from "./creatures";

export const COMBAT = "combat";

/** Everything that a command can change, by account and then by id. A member has the id of its creature. */
export type Stored = Record<Account, Record<string, object>>;

export interface Campaign {
  readonly rules: Rules;
  readonly confirming: boolean;
  readonly stored: Stored;
  readonly sheets: ReadonlyMap<string, Sheet>;
  readonly cards: ReadonlyMap<string, CardRecord & { readonly author: string | undefined }>;
  readonly carriedOff: readonly string[];
}

export interface Acting {
  /** The creature whose player is acting. Without it, the GM is. */
  readonly as?: string;
  /** The objections that they go ahead in spite of. */
  readonly insist?: readonly string[];
  /** The GM has given the player leave. */
  readonly allowed?: boolean;
}

/** A draft made of copies, as the live one is, so that only what its ledger reports is ever stored. */
export class MemoryDraft implements Draft {
  readonly ledger = new Ledger();
  readonly blows: Blow[] = [];
  readonly rules: Rules;
  readonly confirming: boolean;
  readonly byGm: boolean;
  readonly clock: Draft["clock"];
  readonly fight: Fight | null;
  withholding = false;
  amended: CardRecord | null = null;
  readonly #creatures = new Map<string, Creature>();

  constructor(
    readonly campaign: Campaign,
    readonly stamp: string,
    readonly acting: Acting = {},
  ) {
    const { rules, confirming, stored, carriedOff } = campaign;
    this.rules = rules;
    this.confirming = confirming;
    this.byGm = acting.as === undefined;
    this.clock = this.#track("clock", "world");
    const members = Object.keys(stored.member).map((id) => this.#enlist(id));
    this.fight = stored.fight[COMBAT] ? { id: COMBAT, state: this.#track("fight", COMBAT), members, carriedOff } : null;
  }

  #track<State extends object>(account: Account, id: string): State {
    return this.ledger.track(account, id, cloneDeep(this.campaign.stored[account][id]) as State);
  }

  #enlist(id: string): Member {
    const creature = this.creature(id);
    const attended = this.campaign.sheets.get(id)?.attended ?? false;
    creature.member = { id, creature, state: this.#track("member", id), attended, hidden: false, defeated: false };
    return creature.member;
  }

  creature(id: string): Creature {
    const { profile } = this.campaign.sheets.get(id) ?? refuse({ say: "creatureGone" });
    const creature: Creature = this.#creatures.get(id) ?? {
      id,
      profile,
      vitals: this.#track("vitals", id),
      statuses: this.#track("statuses", id),
      stock: this.#track("stock", id),
      kit: this.#track("kit", id),
      affairs: this.#track("affairs", id),
      member: null,
    };
    this.#creatures.set(id, creature);
    return creature;
  }

  owns({ id }: Creature): boolean {
    return this.byGm || id === this.acting.as;
  }

  waives(objection: Objection): boolean {
    const { insist = [], allowed = false } = this.acting;
    return isWaived(objection, { insisted: insist, byGm: this.byGm, allowed });
  }

  thread<State extends object>(card: string): Partial<State> {
    const stored = cloneDeep(this.campaign.stored.thread[card] ?? {});
    return (this.ledger.find("thread", card) ?? this.ledger.track("thread", card, stored)) as Partial<State>;
  }

  card(id: string): ReturnType<Draft["card"]> {
    const card = this.campaign.cards.get(id);
    if (!card) throw new Error(`There is no card "${id}"`);
    const { author, ...record } = cloneDeep(card);
    return { ...record, own: author === this.acting.as };
  }
}
