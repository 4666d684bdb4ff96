import { rulesFor } from "../data/settings";
import type { CardRecord, Concerns, Draft } from "../rules/actions/action";
import type { Blow } from "../rules/core/blows";
import type { Creature } from "../rules/creature";
import type { Fight } from "../rules/fight/fight";
import { Ledger } from "../rules/ledger/ledger";
import type { Rules } from "../rules/ruleset/parts";
import { refuse, type Objection } from "../rules/table/refusal";
import { isWaived } from "../rules/world";
import { cardMessage, recordOf, threadOn } from "./card-record";
import { figureOf, idOf, type Figure } from "./figures";
import { creatureOf, fightOf } from "./snapshot";

/** Who is acting, and what they have chosen to go ahead with. */
export interface Acting {
  readonly user: User.Implementation;
  readonly stamp: string;
  /** The objections waived, each by what it says. */
  readonly insisted: readonly string[];
  /** A GM has given this player leave to overstep the rules that allow it. */
  readonly allowed: boolean;
}

/** The fight named, else the one under way that the first of these creatures is in. */
export function combatFor({ combat, card, creatures = [] }: Concerns): Combat.Implementation | null {
  if (combat !== undefined) return game.combats.get(combat) ?? refuse({ say: "noFight" });
  const record = card === undefined ? null : cardMessage(card).system;
  const original = game.combats.get(record?.combat ?? "");
  if (original) return original;
  const started = game.combats.filter((one) => one.started).sort((a, b) => Number(b.active) - Number(a.active));
  if (started.length === 0) return null;
  for (const ref of new Set([...(record?.blows.flatMap(({ target }) => target ?? []) ?? []), ...creatures])) {
    const id = figureOf(ref)?.id;
    const found = started.find((one) => one.combatants.some(({ actor }) => Boolean(actor && idOf(actor) === id)));
    if (found) return found;
  }
  return null;
}

/** A draft of the world made from this client's documents. Nothing done to it is stored until it is committed. */
export class LiveDraft implements Draft {
  readonly ledger = new Ledger();
  readonly blows: Blow[] = [];
  readonly clock = this.ledger.track("clock", "world", { time: game.time.worldTime });
  readonly confirming = game.settings.get("affray", "confirmDamage");
  readonly figures = new Map<string, Figure>();
  readonly rules: Rules;
  readonly fight: Fight | null;
  withholding = false;
  amended: CardRecord | null = null;
  readonly #creatures = new Map<string, Creature>();

  constructor(
    readonly combat: Combat.Implementation | null,
    readonly acting: Acting,
  ) {
    this.rules = rulesFor(combat);
    this.fight = combat && fightOf(combat, this.rules.chassis.id, this.ledger, (figure) => this.#enlist(figure));
  }

  get stamp(): string {
    return this.acting.stamp;
  }

  get byGm(): boolean {
    return this.acting.user.isGM;
  }

  #enlist(figure: Figure): Creature {
    const known = this.#creatures.get(figure.id);
    if (known) return known;
    const creature = creatureOf(figure, this.rules.chassis.id, this.ledger);
    this.#creatures.set(figure.id, creature);
    this.figures.set(figure.id, figure);
    return creature;
  }

  creature(ref: string): Creature {
    return this.#creatures.get(ref) ?? this.#enlist(figureOf(ref) ?? refuse({ say: "creatureGone" }));
  }

  owns({ id }: Creature): boolean {
    return this.byGm || (this.figures.get(id)?.actor.testUserPermission(this.acting.user, "OWNER") ?? false);
  }

  waives(objection: Objection): boolean {
    return isWaived(objection, { ...this.acting, byGm: this.byGm });
  }

  thread<State extends object>(card: string): Partial<State> {
    const known = this.ledger.find("thread", card);
    return (known ?? this.ledger.track("thread", card, card === this.stamp ? {} : threadOn(card))) as Partial<State>;
  }

  card(id: string): ReturnType<Draft["card"]> {
    // Its hit points are on another scale.
    if (cardMessage(id).system.chassis !== this.rules.chassis.id) refuse({ say: "cardOfOtherRules" });
    return recordOf(id, this.acting.user);
  }
}

/** A draft to read from, for showing the current user how things stand. */
export function look(combat: Combat.Implementation | null): LiveDraft {
  return new LiveDraft(combat, { user: game.user, stamp: "", insisted: [], allowed: false });
}
