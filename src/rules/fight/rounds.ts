import { refuse } from "../table/refusal";
import type { Table } from "../table/table";
import type { World } from "../world";
import { blowsAreHeld, phaseOf, type Fight, type GroupRoll, type Member, type Round } from "./fight";
import { orderTheRest, reviseOrder, rollFor, rollsItself, takeRolls, unrolled } from "./initiative";
import { inStep, stepOf, yetToAct } from "./order";
import { closeStep, playOn, reopenStep } from "./steps";

// agrimoor/round-order: surprise check, surprise round, initiative, each side in turn, special results, new round.

function freshRound(number: number, rolls: GroupRoll[]): Round {
  return { number, surprise: false, rolls, steps: null, at: 0, opened: [], done: [], carried: null };
}

function callForRolls(world: World, fight: Fight, round: Round, table: Table): void {
  const awaited = unrolled(world, fight, round.rolls);
  const command = { kind: "rollInitiative", combat: fight.id, round: round.number };
  if (!world.rules.initiative.individual) {
    for (const { group } of awaited) {
      const offers = [{ say: "rollInitiative", command: { ...command, group } }];
      table.note?.({ say: "initiativeAwaited", side: group, offers });
    }
  } else if (awaited.length > 0) {
    table.note?.({ say: "ownInitiativeAwaited", offers: [{ say: "rollInitiative", command }] });
  }
}

/** The rolls that carry into the next round. One who no longer rolls alone goes back to their side's. */
function standingRolls({ rules: { initiative } }: World, fight: Fight, round: Round): GroupRoll[] {
  const rejoined = new Set(fight.members.filter((one) => initiative.groupOf(one) !== one.id).map(({ id }) => id));
  return initiative.everyRound ? [] : round.rolls.filter(({ group }) => !rejoined.has(group));
}

function startRound(world: World, fight: Fight, number: number, standing: readonly GroupRoll[], table: Table): void {
  const { state } = fight;
  const round = freshRound(number, [...standing.map((roll) => ({ ...roll })), ...state.early]);
  state.early = [];
  state.round = round;
  table.note?.({ rule: "agrimoor/round-order", say: "roundStarts", values: { round: number } });
  for (const part of world.rules.parts) part.roundStarts?.(world, fight, table);
  const { atOnce } = world.rules.initiative;
  const forTheGm = unrolled(world, fight, round.rolls).filter((entrant) => atOnce || !rollsItself(entrant));
  rollFor(world, fight, round.rolls, forTheGm, table);
  callForRolls(world, fight, round, table);
  takeRolls(world, fight, round, table);
}

export function begin(world: World, fight: Fight, rollSurprise: boolean, table: Table): void {
  if (fight.members.length === 0) refuse({ say: "nobodyToFight" });
  for (const part of world.rules.parts) part.fightBegins?.(world, fight, table);
  const steps = world.rules.surprise.check(world, fight, rollSurprise, table);
  if (steps.length === 0) {
    startRound(world, fight, 1, [], table);
    return;
  }
  fight.state.round = { ...freshRound(1, []), surprise: true, steps };
  playOn(world, fight, fight.state.round, table);
}

function nextRound(world: World, fight: Fight, round: Round, table: Table): void {
  const { state } = fight;
  world.clock.time += world.rules.roundSeconds;
  state.earlier = { ...round, done: [] };
  if (state.later) {
    state.round = state.later;
    state.later = null;
    reopenStep(fight, state.round);
    return;
  }
  const standing = standingRolls(world, fight, round);
  startRound(world, fight, round.surprise ? round.number : round.number + 1, standing, table);
}

function nextStep(world: World, fight: Fight, round: Round, table: Table): boolean {
  // A side that has only just arrived has no roll yet, and must not lose its turn for that. It has none in a past round.
  const late = round.surprise || fight.state.later ? [] : unrolled(world, fight, round.rolls);
  if (late.length > 0) {
    rollFor(world, fight, round.rolls, late, table);
    orderTheRest(world, fight, round, table);
  }
  reviseOrder(world, table);
  closeStep(world, fight, round, table);
  round.at++;
  return playOn(world, fight, round, table);
}

/** The GM's one next step. Special results are passed over when there are none. */
export function advance(world: World, fight: Fight, round: Round, table: Table): void {
  const phase = phaseOf(fight.state);
  if (phase === "initiative") {
    rollFor(world, fight, round.rolls, unrolled(world, fight, round.rolls), table);
    takeRolls(world, fight, round, table);
  } else if (phase === "special" || !nextStep(world, fight, round, table)) {
    nextRound(world, fight, round, table);
  }
}

/** Plays out what is left of the round, so that skipping ahead loses no death save and no morale check. */
export function advanceRound(world: World, fight: Fight, round: Round, table: Table): void {
  while (fight.state.round === round) advance(world, fight, round, table);
}

/** Marks a member as having acted. The step ends with its last member, but only the GM starts a new round. */
export function endTurn(world: World, fight: Fight, round: Round, member: Member, table: Table): void {
  if (round.done.includes(member.id)) return;
  if (stepOf(world.rules, round, member) !== round.at) refuse({ say: "notTheirTurn", who: member.creature.id });
  round.done.push(member.id);
  if (yetToAct(world, fight).length === 0) nextStep(world, fight, round, table);
}

/** Moves the cursor back one step. Nothing that has happened is undone, and nothing will happen a second time. */
export function stepBack(world: World, fight: Fight, current: Round, table: Table): void {
  const { state } = fight;
  let round = current;
  // Leaving the tie, or its round, would sum its blows early and fell those who have yet to act.
  if ((round.carried || round.at === 0) && blowsAreHeld(fight)) {
    refuse({ rule: "agrimoor/simultaneous-tie", say: "tieUnfinished" });
  }
  closeStep(world, fight, round, table);
  if (round.at === 0) {
    if (!state.earlier) refuse({ say: "cannotGoBack" });
    state.later = round;
    round = state.round = state.earlier;
    state.earlier = null;
    world.clock.time -= world.rules.roundSeconds;
  }
  round.at = Math.max(0, round.at - 1);
  const again = inStep(world, fight, round);
  round.done = round.done.filter((id) => !again.some((member) => member.id === id));
  reopenStep(fight, round);
}

/** Moves the cursor to the first step of the round before. */
export function roundBack(world: World, fight: Fight, current: Round, table: Table): void {
  for (let round: Round | null = current; round && (round === current || round.at > 0); round = fight.state.round) {
    stepBack(world, fight, round, table);
  }
}
