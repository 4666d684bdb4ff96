import type { Write } from "../data/chat/card";
import { perform, type Operation } from "../platform/operations";
import { isOnCreature, type Change } from "../rules/ledger/ledger";
import { combatOperation } from "./combat-operation";
import { creatureOperations } from "./creature-operations";
import type { LiveDraft } from "./draft";
import { figureOf } from "./figures";

/** The revision of the document that a change is stored in, or undefined if that document is gone. */
function revisionOf(change: Change, combat: Combat.Implementation | null): number | undefined {
  if (change.account === "clock") return game.time.worldTime;
  if (change.account === "thread") {
    const message = game.messages.get(change.id);
    return message?.is("card") ? message.system.threadRevision : undefined;
  }
  return (isOnCreature(change) ? figureOf(change.id)?.actor : combat)?.system.revision;
}

export function asWrites(changes: readonly Change[], combat: Combat.Implementation | null): Write[] {
  return changes.map((change) => ({ ...change, at: revisionOf(change, combat) ?? 0 }));
}

/** A round's time travels with the combat's update. Any other is a write of its own. */
function movesRound(writes: readonly Write[]): boolean {
  return writes.some(({ account }) => account === "fight");
}

export function notLanded(writes: readonly Write[], combat: Combat.Implementation | null): Write[] {
  const missing = writes.filter((write) => revisionOf(write, combat) === write.at);
  if (missing.length === writes.length || movesRound(writes)) return missing;
  // The clock is written before the rest, so if it shows the old time now, somebody has put it back.
  return missing.filter(({ account }) => account !== "clock");
}

/** A thread that this very command opens is not among these: it is part of the new card. */
function threadOperations(writes: readonly Write[]): Operation[] {
  const updates = writes
    .filter(({ account, id }) => account === "thread" && game.messages.has(id))
    .map(({ id, after, at }) => ({ _id: id, system: { thread: after, threadRevision: at + 1 } }));
  return updates.length > 0 ? [{ action: "update", documentName: "ChatMessage", updates }] : [];
}

/** Stores a draft's changes. The card goes first, so that whoever finds it can finish what was interrupted. */
export async function store(draft: LiveDraft, writes: readonly Write[], cards: readonly Operation[]): Promise<void> {
  const clock = writes.find(({ account }) => account === "clock");
  const delta = clock ? Number(clock.after.time) - Number(clock.before.time) : 0;
  const withRound = movesRound(writes);
  const clockApart = delta !== 0 && !withRound;
  if (clockApart) {
    await perform(cards);
    await game.time.advance(delta);
  }
  const combat = game.user.isGM ? combatOperation(draft, writes, withRound ? delta : 0) : [];
  await perform([
    ...(clockApart ? [] : cards),
    ...(await creatureOperations(draft.rules.chassis.id, writes.filter(isOnCreature))),
    ...combat,
    ...threadOperations(writes),
  ]);
  // Nothing published says that a batch honours the time option, and a round must not pass without its time.
  if (withRound && combat.length > 0 && delta !== 0 && game.time.worldTime === clock?.before.time)
    await game.time.advance(delta);
}
