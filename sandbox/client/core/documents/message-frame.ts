import { escape } from "es-toolkit";
import type { Roll } from "../dice/roll";
import { game } from "../game";
import type { ChatMessage } from "./chat-message";

function rollMarkup(roll?: Roll): string {
  return `<div class="dice-roll"><div class="dice-result">
    <div class="dice-formula">${escape(roll?.formula ?? "???")}</div>
    <div class="dice-total">${roll?.total ?? "?"}</div>
  </div></div>`;
}

/** Core draws the rolls only when the content has no markup of its own. */
function contentOf(message: ChatMessage): string {
  if (!message.isRoll) return message.content;
  if (!message.isContentVisible) return rollMarkup();
  return /<\w/.test(message.content) ? message.content : message.rolls.map(rollMarkup).join("");
}

function headerOf(message: ChatMessage): string {
  const { author, whisper, isContentVisible } = message;
  const masked = message.isRoll && !isContentVisible;
  const flavor = masked ? `${escape(author?.name ?? "Someone")} privately rolled some dice` : message.flavor;
  const recipients = whisper.flatMap((id) => game.users.get(id)?.name ?? []).join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString(game.i18n.lang, { timeStyle: "short" });
  const remove = `<button type="button" class="message-delete" data-action="deleteMessage" aria-label="Delete message">
    <i class="fa-solid fa-trash" aria-hidden="true"></i></button>`;
  return `<header class="message-header flexrow">
    <h4 class="message-sender">${escape(masked ? (author?.name ?? "") : message.alias)}</h4>
    <span class="message-metadata"><time class="message-timestamp">${time}</time>${game.user.isGM ? remove : ""}</span>
    ${recipients && !masked ? `<span class="whisper-to">To: ${escape(recipients)}</span>` : ""}
    ${flavor ? `<span class="flavor-text">${flavor}</span>` : ""}
  </header>`;
}

export function messageFrame(message: ChatMessage): HTMLElement {
  const frame = document.createElement("li");
  frame.className = "chat-message message flexcol";
  frame.classList.toggle("whisper", message.whisper.length > 0);
  frame.classList.toggle("blind", message.blind);
  frame.dataset.messageId = message.id;
  frame.innerHTML = `${headerOf(message)}<div class="message-content">${contentOf(message)}</div>`;
  return frame;
}
