import { SUMMARY_TEMPLATE, summaryView } from "../apps/settings/summary";
import { AffrayChatMessage } from "../documents/chat-message";
import { lastWriter, type CardMessage } from "../play/card-record";
import { explain, t } from "../play/words";
import { amendmentsFor } from "./amendments";
import { linesOf } from "./card-lines";
import { openOffers, rememberOffers } from "./offers";
import { fold, rememberToggle } from "./tallies";

const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
const TEMPLATE = "systems/affray/templates/cards/card.hbs";
const LINE = "systems/affray/templates/cards/line.hbs";

function statusOf({ system: { multiplier, blows } }: CardMessage): string | null {
  if (multiplier === null) return t(blows.every(({ target }) => target) ? "Card.unconfirmed" : "Card.unaimed");
  const named = new Map([
    [0, "undone"],
    [0.5, "halved"],
    [2, "doubled"],
  ]).get(multiplier);
  return named ? t(`Card.${named}`) : null;
}

function cardContext(message: CardMessage): object {
  const { kind, notes, cast, blows, multiplier } = message.system;
  const offers = openOffers(message);
  rememberOffers(message, offers);
  return {
    kind,
    ...fold(message, linesOf(notes, cast, offers, blows.length > 0)),
    undone: multiplier === 0,
    status: statusOf(message),
    amendments: amendmentsFor(message),
  };
}

function requestContext(message: ChatMessage.OfType<"request">): object {
  const { notes, cast, refusal, asking, allowed } = message.system;
  const undecided = asking !== null && !allowed && refusal === null;
  const waiting = t(undecided ? "Card.asking" : "Card.waiting");
  return {
    kind: "request",
    lines: linesOf(asking ? [asking] : notes, cast, [], false),
    undone: refusal !== null,
    status: refusal ? t("Card.refused", { reason: explain(refusal, cast) }) : waiting,
    // A GM's answer vouches for the card, so it is asked only while the card is as its author wrote it.
    deciding: undecided && game.user.isGM && lastWriter(message) === message.author,
  };
}

/** Cards store no HTML. Each viewer draws their own from the notes, leaving out what is not theirs to see. */
export class DrawnChatMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends AffrayChatMessage<SubType> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector(".message-content");
    if (!content || !this.isContentVisible) return html;
    const [heading, ...parts] = this.is("card") && this.system.kind === "postRules" ? this.system.notes : [];
    if (heading) {
      const summary = await renderTemplate(SUMMARY_TEMPLATE, { summary: summaryView(heading, parts) });
      content.innerHTML = `<div class="affray-card" data-kind="postRules">${summary}</div>`;
      return html;
    }
    const context = this.is("card") ? cardContext(this) : this.is("request") ? requestContext(this) : null;
    if (!context) return html;
    await loadTemplates([LINE]);
    content.innerHTML = await renderTemplate(TEMPLATE, { ...context });
    // This event does not bubble.
    content.addEventListener("toggle", rememberToggle, { capture: true });
    return html;
  }
}
