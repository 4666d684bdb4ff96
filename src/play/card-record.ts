import type { CardRecord } from "../rules/actions/action";
import { isOnCreature } from "../rules/ledger/ledger";
import { refuse } from "../rules/table/refusal";
import { owns } from "./figures";

export type CardMessage = ChatMessage.OfType<"card">;

/** The server stamps this, so it is the one thing about a message that its author cannot forge. */
export function lastWriter(message: ChatMessage.Implementation): User.Implementation | undefined {
  return game.users.get(message._stats.lastModifiedBy ?? "");
}

/** A player can edit their own cards, so one that a player wrote last is believed only about that player's actors. */
export function isTrusted(message: CardMessage): boolean {
  const writer = lastWriter(message);
  if (!writer || writer.isGM) return Boolean(writer);
  const { changes, blows, aimedAt } = message.system;
  const touched = [...changes.map(({ id }) => id), ...blows.flatMap(({ target }) => target ?? []), ...aimedAt];
  return changes.every(isOnCreature) && touched.every((id) => owns(writer, id));
}

export function cardMessage(id: string): CardMessage {
  const message = game.messages.get(id);
  return message?.is("card") ? message : refuse({ say: "cardGone" });
}

export function recordOf(id: string, user: User.Implementation): CardRecord & { readonly own: boolean } {
  const message = cardMessage(id);
  if (!isTrusted(message)) refuse({ say: "cardEdited" });
  const { blows, aimedAt, changes, multiplier, revision } = message.system;
  const own = message.author === user && Boolean(lastWriter(message)?.isGM);
  return { id, blows, aimedAt, changes, multiplier, revision, own };
}

/** Only a GM's client ever writes a thread. */
export function threadOn(id: string): Record<string, unknown> {
  const message = cardMessage(id);
  return lastWriter(message)?.isGM ? structuredClone(message.system.thread) : refuse({ say: "cardEdited" });
}
