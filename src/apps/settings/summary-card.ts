import type { DrawnChatMessage } from "../../chat/card-message";
import { SUMMARY_TEMPLATE, summaryView } from "./summary";

/** A posted rule set keeps only ids and option values, which each viewer reads as sentences in their own language. */
export function drawSummaryCards(): void {
  const Message = CONFIG.ChatMessage.documentClass as typeof DrawnChatMessage<ChatMessage.SubType>;
  class SummarisingMessage extends Message {
    override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
      const html = await super.renderHTML(options);
      const card = html.querySelector(".affray-card[data-kind=postRules]");
      const [heading, ...parts] = card && this.is("card") ? this.system.notes : [];
      if (card && heading)
        card.innerHTML = await foundry.applications.handlebars.renderTemplate(SUMMARY_TEMPLATE, {
          summary: summaryView(heading, parts),
        });
      return html;
    }
  }
  Object.assign(CONFIG.ChatMessage, { documentClass: SummarisingMessage });
}
