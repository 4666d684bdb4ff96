import { lastWriter, type CardMessage } from "../play/card-record";
import { objectionFor } from "../play/run";
import { mayRead } from "../play/secrecy";
import { t } from "../play/words";
import { readCommand } from "../rules/actions";
import type { Offer } from "../rules/table/note";
import { objectionTo, refuse } from "../rules/table/refusal";
import type { OfferView } from "./card-lines";

function isOpenTo(user: User.Implementation, { command }: Offer): boolean {
  const objection = objectionTo(() => {
    const refused = objectionFor(readCommand(command), user);
    if (refused) refuse(refused);
  });
  return objection === null;
}

/**
 * The buttons that would do something if this user pressed them now. A player could write any command into a card
 * of their own, so it offers nothing that its writer could not do unaided.
 */
export function openOffers(message: CardMessage): OfferView[] {
  const { notes, cast, multiplier } = message.system;
  if (multiplier === 0) return [];
  const writer = lastWriter(message);
  return notes.flatMap((note, index) =>
    (note.offers ?? []).flatMap((offer, position) => {
      const fair = writer && (writer.isGM || isOpenTo(writer, offer));
      const open = fair && mayRead(game.user, note, cast) && isOpenTo(game.user, offer);
      return open ? { note: index, offer: position, label: t(`Offer.${offer.say}`) } : [];
    }),
  );
}

/** The v13 declarations leave the chat log a stub. This is as the v14 declarations give it. */
interface ChatLog {
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
}

/** How many of the latest cards are looked at again, in case an undo has reopened their offers. */
const RECENT = 20;
const shown = new Map<string, string>();

export function rememberOffers(message: CardMessage, offers: readonly OfferView[]): void {
  if (offers.length > 0) shown.set(message.id ?? "", JSON.stringify(offers));
  else shown.delete(message.id ?? "");
}

/** Redraws the cards whose buttons have come or gone, as when someone else has rolled the save. */
export function refreshOffers(): void {
  const recent = game.messages.contents.slice(-RECENT).map(({ id }) => id);
  for (const id of new Set([...shown.keys(), ...recent])) {
    const message = game.messages.get(id);
    if (!message?.is("card") || !message.isContentVisible) {
      shown.delete(id);
    } else if (JSON.stringify(openOffers(message)) !== (shown.get(id) ?? "[]")) {
      void (ui.chat as unknown as ChatLog).updateMessage(message);
    }
  }
}
