import { cloneDeep, partition } from "es-toolkit";
import * as v from "valibot";
import { landPastDefence } from "../core/blows";
import { helplessness } from "../core/condition";
import type { Creature } from "../creature";
import { keyOf, recordAnswer } from "../ledger/answers";
import { refuse } from "../table/refusal";
import type { Table } from "../table/table";
import { EVERYTHING } from "../warbands/damage-resistance";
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
import { action, gmOnly, mustBeInForce, name, own, type Draft } from "./action";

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
export const defend = action(v.object({ who: name, hit: name, answer: v.picklist(ANSWERS) }), {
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
