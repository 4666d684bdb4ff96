import { DocumentSheetV2 } from "../api/document-sheet";
import type { GivenOptions } from "../api/options";
import { make } from "../dom";
import type { Document } from "../world";

/** A form whose `_renderHTML` builds elements, for the sheets that no system templates. */
export class PlainSheet<Subject extends Document> extends DocumentSheetV2<Subject> {
  static override DEFAULT_OPTIONS: GivenOptions = {
    window: { contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { closeOnSubmit: true },
  };

  override _replaceHTML(elements: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...elements);
  }
}

export function submitFooter(label: string): HTMLElement {
  return make("footer", { class: "form-footer" }, make("button", { type: "submit" }, label));
}
