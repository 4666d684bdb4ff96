import type { ChassisId } from "../chassis";
import type { SaveCall } from "../d20/saves";
import type { Assault, Hit } from "../core/blows";
import type { HealingPart } from "../core/rest";
import type { Situation, Strike, Whereabouts } from "../core/situation";
import type { Creature, Power, Profile } from "../creature";
import type { Fight, GroupRoll, Member, Step } from "../fight/fight";
import type { Entrant } from "../fight/initiative";
import type { Placed } from "../fight/order";
import type { Note, Saying } from "../table/note";
import type { DiceCall, Table } from "../table/table";
import type { World } from "../world";
import type { Option, OptionValue } from "./options";

/** Something about an attack that the map may show and that the dialog lets a person switch. */
export interface Circumstance {
  readonly id: string;
  readonly rule: string;
  readonly only?: "melee" | "missile";
  /** Circumstances with the same group exclude one another. */
  readonly group?: string;
  /** Whether it can matter to an attacker with this profile. Otherwise it can to all. */
  suits?(attacker: Profile): boolean;
}

/** Something that a creature can do with its turn. */
export interface Deed {
  readonly id: string;
  readonly rule: string;
  /** People declare it. The others are counted when the attack or the spell is made. */
  readonly declared?: boolean;
  /** When it clashes with another deed, the other's rule is the one to name. */
  readonly basic?: boolean;
  /** The deeds that it may follow in one turn. */
  readonly after: readonly string[];
  /** How far it lets a creature with this move go. */
  feet(move: number): number;
  suits?(creature: Creature): boolean;
}

/** What every part may do, whichever slot it fills. */
export interface BasePart {
  /** The id of the rule that it carries out. */
  readonly id: string;
  readonly requires?: readonly string[];
  readonly provides?: readonly string[];
  readonly options?: readonly Option[];
  readonly circumstances?: readonly Circumstance[];
  fightBegins?(world: World, fight: Fight, table: Table): void;
  roundStarts?(world: World, fight: Fight, table: Table): void;
  /** Once a round for each creature, standing or not. */
  turnStarts?(world: World, creature: Creature, table: Table): void;
  /** At special results. Returns whether the table should stop to look. */
  roundEnds?(world: World, fight: Fight, table: Table): boolean;
  /** A few words about a creature, for its row in the tracker. */
  remark?(world: World, creature: Creature): Saying | null;
  leftFight?(world: World, creature: Creature, table: Table): void;
}

/** Attack, defence, damage and the scale of hit points, which only make sense together. */
export interface Chassis extends BasePart {
  readonly id: ChassisId;
  readonly slot: "chassis";
  dexModifier(creature: Creature): number;
  sizeUp(world: World, strike: Strike): Situation;
  /** The dice that `strike` will ask for first, if any. */
  diceToHit(situation: Situation): DiceCall | null;
  /** Rolls the attack. Returns its damage, or null for a miss. */
  strike(situation: Situation, table: Table): number | null;
  /** A d20 saving throw, on a chassis that has them. `saying` words it as something more particular. */
  save?(world: World, creature: Creature, call: SaveCall, table: Table, saying?: Saying): boolean;
  /** Rolls to cast, on a chassis where a spell can fail. Returns what its effect is multiplied by: 0 if it fails. */
  cast?(world: World, caster: Creature, power: Power, table: Table): number;
}

export interface InitiativePart extends BasePart {
  readonly slot: "initiative";
  /** Otherwise the first round's order repeats. */
  readonly everyRound: boolean;
  /** Creatures have places of their own, where otherwise sides do. */
  readonly individual?: boolean;
  readonly lowestFirst?: boolean;
  /** A new round rolls for everyone at once, and waits for no player. */
  readonly atOnce?: boolean;
  /** Whether this member's place comes with no number. */
  unnumbered?(rules: Rules, member: Placed): boolean;
  /** Brings up to date the rolls that follow something other than dice. Returns whether any changed. */
  revise?(world: World, fight: Fight, rolls: readonly GroupRoll[]): boolean;
  /** Members of one group share a roll. */
  groupOf(member: Placed): string;
  roll(world: World, fight: Fight, entrants: readonly Entrant[], table: Table): GroupRoll[];
  order(world: World, rolls: readonly GroupRoll[], table: Table): Step[];
}

export interface SurprisePart extends BasePart {
  readonly slot: "surprise";
  /** What the GM can say before the fight. With "dice", the GM may also call for a roll. */
  readonly asks: readonly ("dice" | "stance" | "alert" | "alertSave" | "starts" | "hides")[];
  /** The surprised may still dodge, brace and make free attacks. */
  readonly allowsReactions?: boolean;
  /** Whether this member goes ahead of the order in the first round. */
  heads?(member: Member): boolean;
  /** The steps of the surprise round, or none. Dice are rolled only when the GM has `called` for them. */
  check(world: World, fight: Fight, called: boolean, table: Table): Step[];
}

export interface DyingPart extends BasePart {
  readonly slot: "dying";
  fall(world: World, creature: Creature, table: Table): void;
  /** The rule by which the fallen die of any blow, and an attack on the dying needs no roll. */
  readonly finishedBy?: string;
  /** A creature may lie unconscious at 0 hp, and healing gets it up. */
  readonly knocksOut?: boolean;
  /** Catches up with the world clock. */
  timePasses?(world: World, creature: Creature, table: Table): void;
  /** Whether `timePasses` has anything to do. */
  isBehind?(vitals: Omit<Creature["vitals"], "hp">, time: number): boolean;
  /** Magic has healed someone who was dying or stable. */
  revive(world: World, creature: Creature, table: Table): void;
}

export interface MoralePart extends BasePart {
  readonly slot: "morale";
}

export interface Extra extends BasePart {
  readonly slot: "extra";
  readonly deeds?: readonly Deed[];
  /** The deed that gives foes in melee a free attack first. Its id is a circumstance of those attacks. */
  readonly provokes?: string;
  deedDeclared?(world: World, creature: Creature, deed: string, whereabouts: Whereabouts, table: Table): void;
  adjust?(situation: Situation, world: World): void;
  /** Says how much the target's reaction takes off a hit, or null if it makes none. A hit that waits is kept. */
  meetHit?(world: World, target: Creature, hit: Hit, table: Table): number | "waits" | null;
  /** An attack or a spell is about to be made in a fight. It may be refused. */
  deedTaken?(world: World, creature: Creature, deed: string, whereabouts: Whereabouts): void;
  attackMade?(strike: Strike, world: World): void;
  /** Why an attack, though it is made, does nothing. */
  foils?(strike: Assault & { readonly target: Creature | null }): Note | null;
  /** May refuse a spell or an item, before anything is spent on it. */
  beforePower?(world: World, power: Power, user: Creature, circumstances: readonly string[]): void;
}

export type Part = Chassis | InitiativePart | SurprisePart | DyingPart | MoralePart | HealingPart | Extra;

/** A rule set with its names looked up and its options checked. */
export interface Rules {
  readonly chassis: Chassis;
  readonly initiative: InitiativePart;
  readonly surprise: SurprisePart;
  readonly dying: DyingPart;
  readonly morale: MoralePart;
  readonly healing: HealingPart;
  readonly extras: readonly Extra[];
  /** All of the above. */
  readonly parts: readonly Part[];
  readonly roundSeconds: number;
  has(partId: string): boolean;
  option<Value extends OptionValue>(option: Option<Value>): Value;
}
