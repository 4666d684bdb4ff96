import { release } from "../core/blows";
import type { Table } from "../table/table";
import type { World } from "../world";
import { statusesCarried, type Fight, type Member, type Round } from "./fight";
import { inStep, stepOf, yetToAct } from "./order";

/** Starts the turn of each of these members, unless it has started before in this round. */
function startTurns(world: World, round: Round, members: readonly Member[], table: Table): void {
  // A round that the GM has stepped back into has had all its turns.
  if (world.fight?.state.later) return;
  const opened = new Set(round.opened);
  for (const member of members) {
    if (opened.has(member.id)) continue;
    round.opened.push(member.id);
    member.state.deeds = [];
    // A linked actor with two tokens is one creature with one turn.
    if (member.creature.member !== member) continue;
    for (const part of world.rules.parts) part.turnStarts?.(world, member.creature, table);
  }
}

/** agrimoor/simultaneous-tie: the step's blows are summed, and those it brought to 0 hp stand until the round ends. */
export function closeStep(world: World, fight: Fight, round: Round, table: Table): void {
  if (!round.carried) return;
  round.carried = null;
  for (const member of fight.members) {
    const { held, hp, life } = member.creature.vitals;
    if (held && hp === 0 && life === "up" && stepOf(world.rules, round, member) === round.at) held.spill = 0;
    else release(world, member.creature, table);
  }
}

/** Takes up the step at the cursor without starting anyone's turn. */
export function reopenStep(fight: Fight, round: Round): void {
  round.carried = round.steps?.[round.at]?.tied ? statusesCarried(fight) : null;
}

function openStep(world: World, fight: Fight, round: Round, table: Table): void {
  reopenStep(fight, round);
  startTurns(world, round, inStep(world, fight, round), table);
}

/** The end of the round. Returns whether anything happened that the table should stop to look at. */
function specialResults(world: World, fight: Fight, round: Round, table: Table): boolean {
  // A side with nobody standing has no step, but time passes for its fallen all the same.
  if (!round.surprise) startTurns(world, round, fight.members, table);
  let eventful = false;
  for (const { creature } of fight.members) {
    eventful ||= creature.vitals.held !== null;
    release(world, creature, table);
  }
  // Stepping forward through the end of a past round must not bring on the morale checks of the present one.
  if (fight.state.later) return eventful;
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
