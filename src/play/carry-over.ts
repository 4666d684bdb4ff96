import type { Write } from "../data/chat/card";
import { canBatch } from "../platform/operations";
import { PASSING } from "../rules/fight/fight";
import type { Fields } from "../rules/ledger/ledger";
import { lastWriter } from "./card-record";

// Nearly every attack turns its maker or uses up their turn. Without batches that would cost each a further write, so
// it rides on the attack's card until the fight is next written, which is at the latest when the step ends.

export function ridesOnCard({ account, after }: Write): boolean {
  return !canBatch() && account === "member" && Object.keys(after).every((key) => PASSING.includes(key));
}

/** What the cards since the fight's last update say of its members, by combatant id. */
export function carriedOver(combat: Combat.Implementation): Map<string, Fields> {
  const pending = new Map<string, Fields>();
  if (canBatch()) return pending;
  const messages = game.messages.contents;
  const since = combat._stats.createdTime ?? 0;
  for (const message of messages.slice(messages.findLastIndex(({ _stats }) => (_stats.createdTime ?? 0) < since) + 1)) {
    if (!message.is("card") || message.system.combat !== combat.id || !lastWriter(message)?.isGM) continue;
    for (const write of message.system.changes) {
      if (write.at !== combat.system.revision || !ridesOnCard(write)) continue;
      pending.set(write.id, { ...pending.get(write.id), ...write.after });
    }
  }
  return pending;
}
