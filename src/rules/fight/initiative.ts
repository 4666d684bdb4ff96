import { canAct } from "../core/condition";
import type { Table } from "../table/table";
import type { World } from "../world";
import { blowsAreHeld, phaseOf, type Fight, type GroupRoll, type Member, type Round } from "./fight";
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
  return entrantsIn(world, fight).filter(({ group }) => !rolls.some((roll) => roll.group === group));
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

/** Orders the groups that have not had their turn. Steps already under way stay put, so nobody acts twice. */
export function orderTheRest(world: World, round: Round, table: Table): void {
  const kept = round.steps?.slice(0, round.at + 1) ?? [];
  const placed = new Set(kept.flatMap((step) => step.groups));
  const rest = round.rolls.filter(({ group }) => !placed.has(group));
  round.steps = [...kept, ...world.rules.initiative.order(world, rest, table)];
}

/** Starts play once the last roll is in, or fits a late or repeated roll into the round. */
export function takeRolls(world: World, fight: Fight, round: Round, table: Table): void {
  if (round.steps) {
    if (round.at >= round.steps.length) return;
    const untouched = round.at === 0 && round.done.length === 0;
    // Only a repeated roll may take the first turn away. A side that has just arrived does not.
    const placed = round.steps.flatMap((step) => step.groups);
    if (!untouched || blowsAreHeld(fight) || round.rolls.some(({ group }) => !placed.includes(group))) {
      orderTheRest(world, round, table);
      return;
    }
    closeStep(world, fight, round, table);
    round.steps = null;
  } else if (unrolled(world, fight, round.rolls).length > 0) {
    return;
  }
  orderTheRest(world, round, table);
  playOn(world, fight, round, table);
}
