import { canAct } from "../core/condition";
import type { Creature } from "../creature";
import type { Rules } from "../ruleset/parts";
import type { World } from "../world";
import type { Fight, GroupRoll, Member, Round, Step } from "./fight";

/** Enough of a member to place it in the order. */
export interface Placed {
  readonly id: string;
  readonly state: { readonly side: string };
}

/** The name under which a step includes a member, if it does. Latecomers join their side's step just by being on it. */
export function groupIn(rules: Rules, step: Step, member: Placed): string | undefined {
  const group = rules.initiative.groupOf(member);
  return step.groups.find((name) => name === group || name === member.state.side || name === member.id);
}

/** The index of the member's step, or -1 if it has no turn this round. */
export function stepOf(rules: Rules, round: Round | null, member: Placed): number {
  return round?.steps?.findIndex((step) => groupIn(rules, step, member) !== undefined) ?? -1;
}

export function hasActed(rules: Rules, round: Round, member: Placed): boolean {
  const step = stepOf(rules, round, member);
  return (step >= 0 && step < round.at) || round.done.includes(member.id);
}

/** Those in the current step who have still to act. */
export function yetToAct(world: World, fight: Fight): Member[] {
  const { round } = fight.state;
  const step = round?.steps?.[round.at];
  if (!round || !step) return [];
  const done = new Set(round.done);
  return fight.members.filter(
    (member) => groupIn(world.rules, step, member) && !done.has(member.id) && canAct(world, member.creature),
  );
}

export function isSurprised({ fight, rules }: World, { member }: Creature): boolean {
  const round = fight?.state.round;
  return Boolean(member && round?.surprise && stepOf(rules, round, member) < 0);
}

/** Above zero when `b` goes before `a`, and zero for a tie. */
export function compareRolls(a: GroupRoll, b: GroupRoll): number {
  if (a.total !== b.total) return b.total - a.total;
  for (const [index, mine] of a.tiebreaks.entries()) {
    const theirs = b.tiebreaks[index] ?? mine;
    if (theirs !== mine) return theirs - mine;
  }
  return 0;
}

/** Highest first, with equal rolls sharing a tied step. */
export function highestFirst(rolls: readonly GroupRoll[]): Step[] {
  const steps: Step[] = [];
  let previous: GroupRoll | undefined;
  for (const roll of rolls.toSorted((a, b) => compareRolls(a, b) || (a.group < b.group ? -1 : 1))) {
    const shared = previous && compareRolls(previous, roll) === 0 ? steps.at(-1) : undefined;
    if (shared) Object.assign(shared, { groups: [...shared.groups, roll.group], tied: true });
    else steps.push({ groups: [roll.group], tied: false });
    previous = roll;
  }
  return steps;
}
