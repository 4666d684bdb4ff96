import type { Combat, CombatState, EventContext } from "./combat";
import type { Combatant } from "./combatant";

async function startTurn(combat: Combat, combatant: Combatant, context: EventContext): Promise<void> {
  await combat._onStartTurn(combatant, context);
  if (combatant.token) await combat._clearMovementHistoryOnStartTurn(combatant, context);
}

/** Runs the events between two states in order, those of jumped-over combatants included. A rewind has none. */
export async function runTurnEvents(combat: Combat, from: CombatState, to: CombatState): Promise<void> {
  const { turns } = combat;
  const [fromTurn, toTurn] = [from.turn ?? -1, to.turn ?? -1];
  const forwards = to.round > from.round || (to.round === from.round && toTurn >= fromTurn);
  if (!forwards || to.round === 0) return;
  if (to.round === from.round && toTurn === fromTurn && to.combatantId === from.combatantId) return;

  const ending = combat.combatants.get(from.combatantId);
  if (ending && from.round > 0 && to.turn !== null) {
    await combat._onEndTurn(ending, { round: from.round, turn: fromTurn, skipped: false });
  }
  for (let round = Math.max(from.round, 1); round <= to.round; round++) {
    const last = round === to.round;
    if (round > from.round) await combat._onStartRound({ round, skipped: !last });
    for (const [turn, combatant] of turns.entries()) {
      if (to.turn === null || (round === from.round && turn <= fromTurn) || (last && turn >= toTurn)) continue;
      await startTurn(combat, combatant, { round, turn, skipped: true });
      await combat._onEndTurn(combatant, { round, turn, skipped: true });
    }
    if (!last) await combat._onEndRound({ round, skipped: round > from.round });
  }
  const starting = turns[toTurn];
  if (starting) await startTurn(combat, starting, { round: to.round, turn: toTurn, skipped: false });
}
