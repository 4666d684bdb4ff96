import { canAct } from "../core/condition";
import type { Saying } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";
import { blowsAreHeld, phaseOf, type Fight, type GroupRoll, type Member, type Round, type Step } from "./fight";
import { closeStep, playOn } from "./steps";

/** A group that has to roll, with those of its members who are able to act. */
export interface Entrant {
  readonly group: string;
  readonly members: readonly Member[];
  /** The member picked to roll for it, if one was. */
  readonly roller?: Member | undefined;
}

export function entrantsIn(world: World, fight: Fight): Entrant[] {
  const groups = new Map<string, Member[]>();
  for (const member of fight.members) {
    if (!canAct(world, member.creature)) continue;
    const group = world.rules.initiative.groupOf(member);
    const members = groups.get(group);
    if (members) members.push(member);
    else groups.set(group, [member]);
  }
  return [...groups].map(([group, members]) => ({ group, members })).sort((a, b) => (a.group < b.group ? -1 : 1));
}

/** The rolls that a new one joins: the coming round's between rounds, else this round's. Null while none is taken. */
export function openRolls(world: World, { state }: Fight): GroupRoll[] | null {
  const phase = phaseOf(state);
  if (state.later) return null;
  if (!state.round || (state.round.surprise && phase === "special")) return state.early;
  if (state.round.surprise) return null;
  return phase === "special" && world.rules.initiative.everyRound ? state.early : state.round.rolls;
}

export function unrolled(world: World, fight: Fight, rolls: readonly GroupRoll[]): Entrant[] {
  const rolled = new Set(rolls.map(({ group }) => group));
  return entrantsIn(world, fight).filter(({ group }) => !rolled.has(group));
}

/** How a card names a group: as the creature, if it is one member, or else as a side. */
export function subjectOf(fight: Fight, group: string): Pick<Saying, "who" | "side"> {
  const member = fight.members.find(({ id }) => id === group);
  return member ? { who: member.creature.id } : { side: group };
}

/** Whether one of the group's own players is here to roll for it. */
export function rollsItself({ members }: Entrant): boolean {
  return members.some((member) => member.attended && member.creature.profile.role === "character");
}

export function rollFor(world: World, fight: Fight, rolls: GroupRoll[], entrants: Entrant[], table: Table): void {
  for (const roll of world.rules.initiative.roll(world, fight, entrants, table)) {
    const index = rolls.findIndex(({ group }) => group === roll.group);
    rolls[index < 0 ? rolls.length : index] = roll;
  }
}

/** Lifts these members out of their steps to go first, in the order that they had among themselves. */
function headedBy({ rules }: World, heads: readonly Member[], steps: readonly Step[]): Step[] {
  const ids = new Set(heads.map(({ id }) => id));
  const first = steps.map(({ groups }) => ({
    groups: heads.filter((member) => groups.includes(rules.initiative.groupOf(member))).map(({ id }) => id),
    tied: false,
  }));
  const rest = steps.map((step) => ({ ...step, groups: step.groups.filter((group) => !ids.has(group)) }));
  return [...first, ...rest].filter(({ groups }) => groups.length > 0);
}

/** Orders the groups that have not had their turn. Steps already under way stay put, so nobody acts twice. */
export function orderTheRest(world: World, fight: Fight, round: Round, table: Table): void {
  const { initiative, surprise } = world.rules;
  const kept = round.steps?.slice(0, round.at + 1) ?? [];
  const placed = new Set(kept.flatMap((step) => step.groups));
  const rest = round.rolls.filter(({ group }) => !placed.has(group));
  if (round.steps) {
    // Someone who has had a turn with their side, and only since come to roll alone, has no second one.
    const listed = new Set([...round.steps.flatMap((step) => step.groups), ...round.done]);
    round.done.push(...rest.map(({ group }) => group).filter((id) => !listed.has(id) && round.opened.includes(id)));
  }
  initiative.revise?.(world, fight, rest);
  const heads = fight.members.filter((one) => round.number === 1 && surprise.heads?.(one) && !placed.has(one.id));
  round.steps = [...kept, ...headedBy(world, heads, initiative.order(world, rest, table))];
}

/** Call this after changing something that initiative follows. Only those whose turn has not come are moved. */
export function reviseOrder(world: World, table: Table): void {
  const { fight } = world;
  const round = fight?.state.round;
  if (!round?.steps || round.surprise || fight?.state.later || !fight) return;
  const placed = new Set(round.steps.slice(0, round.at + 1).flatMap((step) => step.groups));
  const rest = round.rolls.filter(({ group }) => !placed.has(group));
  const changed = world.rules.initiative.revise?.(world, fight, rest);
  if (changed && round.at < round.steps.length) orderTheRest(world, fight, round, table);
}

/** Starts play once the last roll is in, or fits a late or repeated roll into the round. */
export function takeRolls(world: World, fight: Fight, round: Round, table: Table): void {
  if (round.steps) {
    if (round.at >= round.steps.length) return;
    const untouched = round.at === 0 && round.done.length === 0;
    // Only a repeated roll may take the first turn away. A side that has just arrived does not.
    const placed = round.steps.flatMap((step) => step.groups);
    if (!untouched || blowsAreHeld(fight) || round.rolls.some(({ group }) => !placed.includes(group))) {
      orderTheRest(world, fight, round, table);
      return;
    }
    closeStep(world, fight, round, table);
    round.steps = null;
  } else if (unrolled(world, fight, round.rolls).length > 0) {
    return;
  }
  orderTheRest(world, fight, round, table);
  playOn(world, fight, round, table);
}
