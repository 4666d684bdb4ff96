import { release } from "../core/blows";
import type { Table } from "../table/table";
import type { World } from "../world";
import { statusesCarried, type Fight, type Member, type Round } from "./fight";
import { groupIn, yetToAct } from "./order";

/** Starts the turn of each member that `groupOf` names a group for, unless that group's turn has started before. */
function startTurns(
  world: World,
  fight: Fight,
  round: Round,
  groupOf: (member: Member) => string | undefined,
  table: Table,
): void {
  const opened = new Set(round.opened);
  for (const member of fight.members) {
    const group = groupOf(member);
    if (group === undefined || opened.has(group)) continue;
    if (!round.opened.includes(group)) round.opened.push(group);
    // A linked actor with two tokens is one creature with one turn.
    if (member.creature.member !== member) continue;
    for (const part of world.rules.parts) part.turnStarts?.(world, member.creature, table);
  }
}

/** agrimoor/simultaneous-tie: the step's blows are summed, and those it brought to 0 hp stand until the round ends. */
export function closeStep(world: World, fight: Fight, round: Round, table: Table): void {
  const step = round.steps?.[round.at];
  if (!step || !round.carried) return;
  round.carried = null;
  for (const member of fight.members) {
    const { held, hp, life } = member.creature.vitals;
    if (held && hp === 0 && life === "up" && groupIn(world.rules, step, member)) held.spill = 0;
    else release(world, member.creature, table);
  }
}

export function openStep(world: World, fight: Fight, round: Round, table: Table): void {
  const step = round.steps?.[round.at];
  if (!step) return;
  round.carried = step.tied ? statusesCarried(fight) : null;
  startTurns(world, fight, round, (member) => groupIn(world.rules, step, member), table);
}

/** The end of the round. Returns whether anything happened that the table should stop to look at. */
function specialResults(world: World, fight: Fight, round: Round, table: Table): boolean {
  // A side with nobody standing has no step, but time passes for its fallen all the same.
  if (!round.surprise) startTurns(world, fight, round, (member) => world.rules.initiative.groupOf(member), table);
  let eventful = false;
  for (const { creature } of fight.members) {
    eventful ||= creature.vitals.held !== null;
    release(world, creature, table);
  }
  for (const part of world.rules.parts) if (part.roundEnds?.(world, fight, table)) eventful = true;
  return eventful;
}

/**
 * Opens the step at the cursor and passes over any in which nobody can act. Returns true when the table has
 * something to do: a step to play, or special results to read.
 */
export function playOn(world: World, fight: Fight, round: Round, table: Table): boolean {
  for (; round.at < (round.steps?.length ?? 0); round.at++) {
    openStep(world, fight, round, table);
    if (yetToAct(world, fight).length > 0) return true;
    closeStep(world, fight, round, table);
  }
  return specialResults(world, fight, round, table);
}
