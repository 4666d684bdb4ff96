import { canAct } from "../core/condition";
import type { Creature, Profile } from "../creature";
import type { Rules } from "../ruleset/parts";
import type { World } from "../world";
import type { Fight, GroupRoll, Member, Round, Step } from "./fight";

/** Enough of a member to place it in the order. */
export interface Placed {
  readonly id: string;
  readonly state: { readonly side: string };
  readonly creature: { readonly profile: Pick<Profile, "role" | "unique"> };
}

/** A round's steps are replaced whole and never edited, so each list is indexed once. */
const indexes = new WeakMap<readonly Step[], Map<string, number>>();

function indexOf(steps: readonly Step[]): Map<string, number> {
  const known = indexes.get(steps);
  if (known) return known;
  const places = steps.flatMap(({ groups }, step) => groups.map((group) => [group, step] as const));
  const index = new Map(places.reverse());
  indexes.set(steps, index);
  return index;
}

/**
 * The index of the member's step, or -1 if it has no turn this round. Latecomers join their side's step just by being
 * on it, but a step that names the member itself comes first.
 */
export function stepOf(rules: Rules, round: Round | null, member: Placed): number {
  if (!round?.steps) return -1;
  const index = indexOf(round.steps);
  return index.get(member.id) ?? index.get(round.surprise ? member.state.side : rules.initiative.groupOf(member)) ?? -1;
}

export function inStep({ rules }: World, fight: Fight, round: Round): Member[] {
  return fight.members.filter((member) => stepOf(rules, round, member) === round.at);
}

export function hasActed(rules: Rules, round: Round, member: Placed): boolean {
  const step = stepOf(rules, round, member);
  return (step >= 0 && step < round.at) || round.done.includes(member.id);
}

/** Those in the current step who have still to act. */
export function yetToAct(world: World, fight: Fight): Member[] {
  const { round } = fight.state;
  if (!round) return [];
  const done = new Set(round.done);
  return inStep(world, fight, round).filter((member) => !done.has(member.id) && canAct(world, member.creature));
}

/** Changing sides neither earns a second turn nor loses the first, which is taken now if the new side has had its own. */
export function changeSide(rules: Rules, round: Round | null, member: Member, side: string): void {
  if (round && hasActed(rules, round, member) && !round.done.includes(member.id)) round.done.push(member.id);
  member.state.side = side;
  if (round && hasActed(rules, round, member) && !round.done.includes(member.id)) {
    const joined = (step: Step): Step => ({ ...step, groups: [...step.groups, member.id] });
    round.steps &&= round.steps.map((step, index) => (index === round.at ? joined(step) : step));
  }
}

export function isSurprised({ fight, rules }: World, { member }: Creature): boolean {
  const round = fight?.state.round;
  return Boolean(member && round?.surprise && stepOf(rules, round, member) < 0);
}

/** south-house/surprised-reactions: other surprise parts allow the surprised no dodge, brace or free attack. */
export function mayReact(world: World, creature: Creature): boolean {
  return world.rules.surprise.allowsReactions === true || !isSurprised(world, creature);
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
