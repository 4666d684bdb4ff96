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

/** The commands that only set a fight up. */
const PRELIMINARIES = ["begin", "rollInitiative", "setInitiative", "settle"];

/** A fight that a card started has that card's id. */
function hasLedToPlay(card: string): boolean {
  const round = game.combats.get(card)?.system.fight.round;
  if (round && (round.number > 1 || round.at > 0 || round.done.length > 0)) return true;
  return game.messages.some(
    (message) =>
      message.is("card") &&
      message.system.combat === card &&
      message.system.multiplier !== 0 &&
      !PRELIMINARIES.includes(message.system.kind),
  );
}

export function recordOf(id: string, user: User.Implementation): CardRecord & { readonly own: boolean } {
  const message = cardMessage(id);
  if (!isTrusted(message)) refuse({ say: "cardEdited" });
  const { kind, blows, aimedAt, changes, multiplier, revision } = message.system;
  if (kind === "pursue" && hasLedToPlay(id)) refuse({ rule: "labyrinth/pursuit", say: "pursuit.fightUnderWay" });
  const own = message.author === user && Boolean(lastWriter(message)?.isGM);
  return { id, blows, aimedAt, changes, multiplier, revision, own };
}

/** Only a GM's client ever writes a thread. */
export function threadOn(id: string): Record<string, unknown> {
  const message = cardMessage(id);
  return lastWriter(message)?.isGM ? message.system.thread : refuse({ say: "cardEdited" });
}
