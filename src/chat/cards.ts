import { whileBusy } from "../apps/busy";
import { onTableChange } from "../apps/table-change";
import { act } from "../play/act";
import type { CardMessage } from "../play/card-record";
import { notify, wordsFor } from "../play/words";
import type { Command } from "../rules/actions";
import { amendCard, isAmendment } from "./amendments";
import { DrawnChatMessage } from "./card-message";
import { openOffers, refreshOffers } from "./offers";

async function press(
  message: ChatMessage.Implementation,
  { amendment, note, offer, leave }: DOMStringMap,
): Promise<void> {
  if (message.is("request")) {
    await message.update({ system: leave === "allow" ? { allowed: true } : { refusal: { say: "leaveRefused" } } });
  }
  if (!message.is("card")) return;
  if (amendment && isAmendment(amendment)) return amendCard(message, amendment);
  const command = message.system.notes[Number(note)]?.offers?.[Number(offer)]?.command;
  if (command) await act(command as Command);
}

/** A player looking at another tab would miss the card. */
function callForDeathSaves(message: CardMessage): void {
  if (game.user.isGM || !message.isContentVisible) return;
  const { notes, cast } = message.system;
  for (const open of openOffers(message)) {
    const note = notes[open.note];
    if (note?.offers?.[open.offer]?.command.kind === "deathSave") notify("warn", wordsFor(note, cast));
  }
}

export function registerCards(): void {
  CONFIG.ChatMessage.documentClass = DrawnChatMessage;
  // The card is drawn after this hook, so the listener goes on the frame.
  Hooks.on("renderChatMessageHTML", (message, html) => {
    // Foundry opens a content link on a click, which a link with no address does not get from Enter.
    html.addEventListener("keydown", (event) => {
      const link = event.key === "Enter" ? (event.target as Element).closest<HTMLElement>(".affray-card a.rule") : null;
      if (!link) return;
      event.stopPropagation();
      link.click();
    });
    html.addEventListener("click", (event) => {
      const button = (event.target as Element).closest<HTMLElement>(".affray-card button");
      if (button) void whileBusy(button, () => press(message, button.dataset));
    });
  });
  Hooks.on("createChatMessage", (message) => {
    // On v13 the card arrives just ahead of the changes that it tells of.
    if (message.is("card")) setTimeout(callForDeathSaves, 500, message);
  });
  onTableChange(refreshOffers);
}
