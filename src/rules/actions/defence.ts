import { cloneDeep, partition } from "es-toolkit";
import * as v from "valibot";
import { landPastDefence } from "../core/blows";
import { helplessness } from "../core/condition";
import type { Creature } from "../creature";
import { isUnderWay } from "../fight/fight";
import { keyOf, recordAnswer } from "../ledger/answers";
import { refuse } from "../table/refusal";
import type { Table } from "../table/table";
import { EVERYTHING } from "../warbands/damage-resistance";
import { awaitsFate, DOWNED, FATES, meetFate, owesDyingRoll, rollToStabilise } from "../warbands/downed";
import {
  ANSWERS,
  keepWaiting,
  react,
  REACTION,
  roundOf,
  waitingHits,
  type Defence,
  type IncomingHit,
} from "../warbands/reaction";
import { recordMove, TURN } from "../warbands/turn";
import { action, gmOnly, MOST, mustBeInForce, name, own, type Draft } from "./action";

function landWaiting(draft: Draft, target: Creature, hit: IncomingHit, cut: number, table: Table): void {
  const { vitals, id: who } = target;
  const before = cloneDeep(vitals);
  landPastDefence(draft, target, hit.amount, cut, table);
  // Hits from several cards may land together, and undo has to tell which came last.
  if (vitals.lastBlow === draft.stamp) vitals.lastBlow = `${draft.stamp} ${keyOf(who, hit)}`;
  recordAnswer(draft, { who, hit, cut, before, after: cloneDeep(vitals) });
}

/** Only one hit of a round gets the reaction, so the others that waited with it land. */
function reactTo(draft: Draft, target: Creature, hit: IncomingHit, defence: Defence, table: Table): void {
  mustBeInForce(draft, REACTION);
  const status = helplessness(draft, target);
  if (status) refuse({ rule: REACTION, say: "cannotAct", who: target.id, values: { status } });
  const member = hit.round && hit.round === roundOf(draft, target) ? target.member : null;
  if (member?.state.reacted) refuse({ rule: REACTION, say: "defence.spent", who: target.id });
  if (member) member.state.reacted = true;

  const { cut, undecided } = react(draft, target, defence, table);
  const [others, kept] = partition(
    target.affairs.incoming,
    ({ round, card, critical }) => critical === null && round === hit.round && (round !== "" || card === hit.card),
  );
  target.affairs.incoming = kept;
  const answered = { ...hit, spentBy: member?.id ?? null };
  if (undecided) keepWaiting(target, { ...answered, critical: cut }, table);
  else landWaiting(draft, target, answered, cut, table);
  for (const other of others) landWaiting(draft, target, other, 0, table);
}

/** Answers a hit that waits. */
const defend = action(v.object({ who: name, hit: name, answer: v.picklist(ANSWERS) }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { who, hit: id, answer }, table) {
    const target = own(draft, who);
    const isCall = answer === "cancel" || answer === "margin";
    const hit = waitingHits(target).find((one) => one.id === id && (one.critical !== null) === isCall);
    if (!hit) refuse({ rule: REACTION, say: "defence.answered", who: target.id });
    if (isCall) gmOnly(draft);
    target.affairs.incoming = target.affairs.incoming.filter((one) => one !== hit);
    if (answer === "dodge" || answer === "brace") reactTo(draft, target, hit, answer, table);
    else landWaiting(draft, target, hit, answer === "cancel" ? EVERYTHING : (hit.critical ?? 0), table);
  },
});

/** The GM's pick for someone at 0 hp. `after` is the blow that felled them, so that a stale card does nothing. */
const fate = action(v.object({ who: name, fate: v.picklist(FATES), after: v.optional(v.string()) }), {
  undoable: true,
  open: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { who, fate: picked, after }, table) {
    gmOnly(draft);
    mustBeInForce(draft, DOWNED);
    const creature = draft.creature(who);
    const { vitals } = creature;
    if (!awaitsFate(vitals) || (after ?? vitals.lastBlow) !== vitals.lastBlow)
      refuse({ rule: DOWNED, say: "downed.nothingToDecide", who: creature.id });
    meetFate(draft, creature, picked, table);
  },
});

/** `due` is the time that the roll fell due, so that two people who press its button roll it once. */
const dyingRoll = action(v.object({ who: name, due: v.optional(v.number()) }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { who, due }, table) {
    mustBeInForce(draft, DOWNED);
    const creature = own(draft, who);
    const { vitals } = creature;
    if (!owesDyingRoll(vitals, draft.clock.time) || (due ?? vitals.wakesAt) !== vitals.wakesAt)
      refuse({ rule: DOWNED, say: "downed.noRollDue", who: creature.id });
    rollToStabilise(draft, creature, table);
  },
});

const stride = v.object({
  who: name,
  /** In all, this round. */
  feet: v.pipe(v.number(), v.minValue(0), v.maxValue(100_000)),
  rugged: v.optional(v.boolean(), false),
});

/** Tells the tracker how far tokens have gone. Posts no card, and is taken back by moving back with Foundry's undo. */
const move = action(v.object({ moves: v.pipe(v.array(stride), v.minLength(1), v.maxLength(MOST)) }), {
  concerns: ({ moves }) => ({ creatures: moves.map(({ who }) => who) }),
  run(draft, { moves }) {
    mustBeInForce(draft, TURN);
    for (const { who, feet, rugged } of moves) {
      const creature = own(draft, who);
      if (isUnderWay(draft.fight, creature)) recordMove(creature, feet, rugged);
    }
  },
});

export const DEFENCE_ACTIONS = { defend, fate, dyingRoll, move };
