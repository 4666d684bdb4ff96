import { whileBusy } from "../apps/busy";
import { onTableChange } from "../apps/table-change";
import { act } from "../play/act";
import type { CardMessage } from "../play/card-record";
import { notify, wordsFor } from "../play/words";
import type { Command, Kind } from "../rules/actions";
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

const URGENT: readonly string[] = ["deathSave", "defend", "dyingRoll"] satisfies Kind[];

/** A player looking at another tab would miss the card. */
function callForAnswers(message: CardMessage): void {
  if (game.user.isGM || !message.isContentVisible) return;
  const { notes, cast } = message.system;
  for (const index of new Set(openOffers(message).map(({ note }) => note))) {
    const note = notes[index];
    if (note?.offers?.some(({ command }) => URGENT.includes(command.kind))) notify("warn", wordsFor(note, cast));
  }
}

/** On v13 the card arrives just ahead of the changes that it tells of. */
function callSoon(message: ChatMessage.Implementation): void {
  if (message.is("card")) setTimeout(callForAnswers, 500, message);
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
  Hooks.on("createChatMessage", callSoon);
  Hooks.on("updateChatMessage", (message, changed) => {
    if (foundry.utils.hasProperty(changed, "system.revision")) callSoon(message);
  });
  onTableChange(refreshOffers);
}
