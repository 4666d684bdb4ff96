import { AbstractSidebarTab } from "./sidebar-tab";

/** A tab whose `_renderHTML` builds elements, for the tabs that no system templates. */
export class PlainTab extends AbstractSidebarTab {
  override _replaceHTML(elements: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...elements);
  }
}
