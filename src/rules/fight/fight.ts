import type { Creature } from "../creature";

export const STANCES = ["unsure", "surprised", "aware"] as const;

/** What has been said about a side. A side that is not listed has these defaults. */
export interface Side {
  id: string;
  /** Empty for the sides that come from token disposition, whose names are translated. */
  name: string;
  /** Whether the GM has declared it surprised or aware, or leaves it to the dice. */
  stance: (typeof STANCES)[number];
  surpriseModifier: number;
  /** The member who last rolled initiative for it. */
  roller: string | null;
  /** The Air modifier that its ordinary members share, if the GM has set one. */
  air: number | null;
}

/** One initiative roll, shared by a group: a side, or a single member, as the initiative part decides. */
export interface GroupRoll {
  group: string;
  total: number;
  /** What settles a tie: further rolls, or a figure that went into this one. Empty for a total entered by hand. */
  tiebreaks: number[];
}

export interface Step {
  /** Sides, initiative groups or single members, which act in any order. */
  groups: string[];
  /** Everything in the step happens at once. */
  tied: boolean;
}

export interface Round {
  number: number;
  surprise: boolean;
  rolls: GroupRoll[];
  /** Null until every group has rolled. */
  steps: Step[] | null;
  /** The step being played. One past the last is special results. */
  at: number;
  /** Members whose turn has started, so that neither stepping back nor changing sides starts one twice. */
  opened: string[];
  /** Members marked as having acted. */
  done: string[];
  /** During a tie, the statuses that were in force when it began. */
  carried: string[] | null;
}

export const MORALE_TRIGGERS = ["firstDeath", "halfDown"] as const;
export type MoraleTrigger = (typeof MORALE_TRIGGERS)[number];

export interface SideMorale {
  side: string;
  fired: MoraleTrigger[];
  /** Fired, and not yet checked. */
  due: MoraleTrigger[];
}

export interface FightState {
  sides: Side[];
  /** Null until the fight begins. */
  round: Round | null;
  /** The rounds either side of this one, kept so that the GM can step back and forward again. */
  earlier: Round | null;
  later: Round | null;
  /** Initiative rolled ahead of the coming round. */
  early: GroupRoll[];
  morale: SideMorale[];
}

export interface MemberState {
  side: string;
  /** Exempt from its side's surprise. */
  alert: boolean;
  /** Starts the fight, or lies hidden for it. */
  ambusher: boolean;
  /** Morale checks passed in this fight. */
  nerve: number;
  /** Has failed a morale check, and waits for the GM to pick flight or surrender. */
  broken: boolean;
  /** Degrees, as a token's rotation. Null until it has turned, moved or attacked in this fight. */
  facing: number | null;
  /** What it has done with its turn so far. */
  deeds: string[];
  /** It has used its reaction this round. */
  reacted: boolean;
}

/** The fields that nearly every action touches. Undo leaves them alone once they have moved on, and does not refuse. */
export const PASSING: readonly string[] = ["facing", "deeds", "reacted"] satisfies (keyof MemberState)[];

export function freshMemberState(side: string): MemberState {
  return { side, alert: false, ambusher: false, nerve: 0, broken: false, facing: null, deeds: [], reacted: false };
}

export interface Member {
  readonly id: string;
  readonly creature: Creature;
  readonly state: MemberState;
  /** One of its players is at the table. */
  readonly attended: boolean;
  readonly hidden: boolean;
  /** Struck off by the GM, whatever its hit points. */
  readonly defeated: boolean;
}

export interface Fight {
  readonly id: string;
  readonly state: FightState;
  readonly members: readonly Member[];
  /** The side of each casualty that has since been removed from the fight, which morale still counts. */
  readonly carriedOff: readonly string[];
}

export type Phase = "muster" | "surprise" | "initiative" | "action" | "special";

export function freshFightState(): FightState {
  return { sides: [], round: null, earlier: null, later: null, early: [], morale: [] };
}

export function phaseOf({ round }: FightState): Phase {
  if (!round) return "muster";
  if (!round.steps) return "initiative";
  if (round.at >= round.steps.length) return "special";
  return round.surprise ? "surprise" : "action";
}

/** Names the moment, so that a command meant for it can be ignored once it has passed. */
export function momentOf(state: FightState): string {
  const { round } = state;
  return round ? `${round.surprise ? 0 : round.number}.${round.at}.${phaseOf(state)}` : "muster";
}

export function sideOf(state: FightState, id: string): Side {
  const listed = state.sides.find((side) => side.id === id);
  return listed ?? { id, name: "", stance: "unsure", surpriseModifier: 0, roller: null, air: null };
}

export function editSide(state: FightState, id: string, changes: Partial<Side>): void {
  const side = sideOf(state, id);
  if (!state.sides.includes(side)) state.sides.push(side);
  Object.assign(side, changes);
}

export function sidesIn(fight: Fight): string[] {
  return [...new Set(fight.members.map((member) => member.state.side))].sort();
}

export function membersOf(fight: Fight, side: string): Member[] {
  return fight.members.filter((member) => member.state.side === side);
}

export function isUnderWay(fight: Fight | null, creature: Creature): boolean {
  return creature.member !== null && Boolean(fight?.state.round);
}

export function inTie(fight: Fight | null, creature: Creature): boolean {
  return creature.member !== null && Boolean(fight?.state.round?.carried);
}

export function blowsAreHeld(fight: Fight): boolean {
  return fight.members.some(({ creature }) => creature.vitals.held);
}

function carriedKey(member: Member, status: string): string {
  return `${member.id} ${status}`;
}

export function statusesCarried(fight: Fight): string[] {
  return fight.members.flatMap((member) => {
    const { statuses } = member.creature;
    return Object.keys(statuses).flatMap((status) => (statuses[status] ? carriedKey(member, status) : []));
  });
}

export function hadBeforeTie(fight: Fight | null, { member }: Creature, status: string): boolean {
  const carried = fight?.state.round?.carried;
  return !carried || !member || carried.includes(carriedKey(member, status));
}
