import * as v from "valibot";
import type { Blow } from "../core/blows";
import type { Whereabouts } from "../core/situation";
import type { Creature } from "../creature";
import type { Fight, Member, Round } from "../fight/fight";
import type { Change, Ledger } from "../ledger/ledger";
import { refuse } from "../table/refusal";
import type { Table } from "../table/table";
import type { World } from "../world";

/** What a card remembers of the command that made it. */
export interface CardRecord {
  readonly id: string;
  readonly blows: readonly Blow[];
  /** Whom its untargeted blows were given to. */
  readonly aimedAt: readonly string[];
  readonly changes: readonly Change[];
  /** How much of its blows is in force: null before they are applied, and 0 once undone. */
  readonly multiplier: number | null;
  /** Counts its amendments, so that two presses of one button make one. */
  readonly revision: number;
}

/** The world as a command from a person sees it: with names to look up, and someone to answer for it. */
export interface Draft extends World {
  readonly ledger: Ledger;
  readonly byGm: boolean;
  /** The GM confirms damage before it lands. */
  readonly confirming: boolean;
  withholding: boolean;
  /** The card that this command rewrites, in place of posting one. */
  amended: CardRecord | null;
  /** Takes the UUID of a token or an actor, and refuses one that is gone. */
  creature(ref: string): Creature;
  /**
   * The state of something that runs over several cards, such as a chase. It is kept on the card that opened it, and
   * the draft's own `stamp` names a new one. It is empty until it is opened, and its fields are null if that is undone.
   */
  thread<State extends object>(card: string): { [Key in keyof State]?: State[Key] | null };
  owns(creature: Creature): boolean;
  card(id: string): CardRecord & { readonly own: boolean };
}

/** Where to look for the fight that a command belongs to. */
export interface Concerns {
  readonly combat?: string | undefined;
  readonly card?: string | undefined;
  readonly creatures?: readonly string[] | undefined;
}

export interface Action<Command> {
  readonly schema: v.GenericSchema<unknown, Command>;
  /** Its card has an undo button. */
  readonly undoable?: boolean;
  /** It runs the fight for the whole table, so the user's roll mode does not hide its card. */
  readonly open?: boolean;
  concerns(command: Command): Concerns;
  run(draft: Draft, command: Command, table: Table): void;
}

type Definition<Schema extends v.GenericSchema> = Omit<Action<v.InferOutput<Schema>>, "schema">;

export function action<Schema extends v.GenericSchema>(
  schema: Schema,
  definition: Definition<Schema>,
): Definition<Schema> & { readonly schema: Schema } {
  return { ...definition, schema };
}

/** More than any table puts on one card. */
export const MOST = 1000;

export const name = v.pipe(v.string(), v.minLength(1), v.maxLength(200));
export const names = v.pipe(v.array(name), v.maxLength(MOST));
export const figure = v.pipe(v.number(), v.integer(), v.minValue(-100_000), v.maxValue(100_000));
export const modifiers = v.optional(
  v.pipe(v.array(v.object({ label: name, value: figure })), v.maxLength(50)),
  () => [],
);

/** What the acting client read from the map about the one who acts. With no map it is empty, or set by hand. */
export const whereabouts = v.optional(
  v.object({
    /** Feet moved this turn. */
    moved: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(100_000)), 0),
    /** The foes whom it is in melee with. */
    engaged: v.optional(names, () => []),
  }),
  () => ({}),
);

export function whereaboutsOf(draft: Draft, { moved, engaged }: v.InferOutput<typeof whereabouts>): Whereabouts {
  return { moved, engaged: creatures(draft, engaged) };
}

export function mustBeInForce({ rules }: Draft, rule: string): void {
  if (!rules.has(rule)) refuse({ rule, say: "notAmongRules" });
}

export function gmOnly(draft: Draft): void {
  if (!draft.byGm) refuse({ say: "gmOnly" });
}

export function own(draft: Draft, ref: string): Creature {
  const creature = draft.creature(ref);
  return draft.owns(creature) ? creature : refuse({ say: "notYours", who: creature.id });
}

/** Looks up several creatures, each once, though two tokens may stand for one. */
export function creatures(draft: Draft, refs: readonly string[]): Creature[] {
  return [...new Set(refs.map((ref) => draft.creature(ref)))];
}

export function theFight({ fight }: Draft): Fight {
  return fight ?? refuse({ say: "noFight" });
}

export function theRound(draft: Draft): Round {
  return theFight(draft).state.round ?? refuse({ say: "notBegun" });
}

export function theMember(draft: Draft, id: string): Member {
  return theFight(draft).members.find((member) => member.id === id) ?? refuse({ say: "noMember" });
}
