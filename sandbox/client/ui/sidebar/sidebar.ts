import { showTab } from "../api/tabs";
import { iconButton, make, required } from "../dom";
import { game, Hooks } from "../world";
import type { AbstractSidebarTab } from "./sidebar-tab";

export const TABS = {
  chat: { label: "Chat", glyph: "fa-comments" },
  combat: { label: "Combat", glyph: "fa-hand-fist" },
  scenes: { label: "Scenes", glyph: "fa-map" },
  actors: { label: "Actors", glyph: "fa-user" },
  items: { label: "Items", glyph: "fa-suitcase" },
  compendium: { label: "Compendium", glyph: "fa-book-atlas" },
  settings: { label: "Settings", glyph: "fa-gears" },
};

export type TabName = keyof typeof TABS;

const shown = new Map<string, AbstractSidebarTab>();

export const sidebar = {
  tabGroups: { primary: "chat" },
  expanded: true,

  /** This sidebar never folds away. */
  expand(): void {},

  changeTab(tab: string, group: string): void {
    showTab(required("#sidebar"), tab, group);
    sidebar.tabGroups.primary = tab;
    Hooks.callAll("changeSidebarTab", shown.get(tab));
  },
};

function tabButton(tab: AbstractSidebarTab): HTMLElement {
  const { label, glyph } = TABS[tab.tabName as TabName];
  const button = iconButton(glyph, label, {
    "data-group": "primary",
    "data-tab": tab.tabName,
    "aria-pressed": String(tab.active),
    "data-tooltip-text": `${label} (right-click for a window)`,
  });
  button.addEventListener("click", () => tab.activate());
  button.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    void tab.renderPopout();
  });
  return button;
}

export async function renderSidebar(tabs: AbstractSidebarTab[]): Promise<void> {
  const offered = tabs.filter(({ tabName }) => tabName !== "scenes" || game.user.isGM);
  required("#sidebar").append(
    make("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar" }, ...offered.map(tabButton)),
    make("div", { id: "sidebar-content" }, ...tabs.map(({ id }) => make("template", { id }))),
  );
  for (const tab of tabs) shown.set(tab.tabName, tab);
  // As in Foundry, a tab that fails to render is reported and the rest carry on.
  await Promise.all(tabs.map((tab) => tab.render({ force: true }).catch(reportError)));
}
