import { debounce } from "es-toolkit";
import Handlebars from "handlebars";
import { make, required } from "./dom";
import { listenToKeyboard } from "./keyboard";
import { startBoard } from "./map/board";
import type { Token } from "./map/token";
import { ActiveEffectConfig } from "./sheets/effect-config";
import { DocumentSheetConfig } from "./sheets/registry";
import { ChatLog } from "./sidebar/chat-log";
import { CombatTracker } from "./sidebar/combat-tracker";
import { ActorDirectory, ItemDirectory } from "./sidebar/directory";
import { SettingsTab } from "./sidebar/settings-tab";
import { renderSidebar, TABS, type TabName } from "./sidebar/sidebar";
import type { AbstractSidebarTab } from "./sidebar/sidebar-tab";
import { registerHelpers } from "./templates/helpers";
import { applyTheme } from "./theme";
import { ui } from "./ui";
import { ProseMirrorElement } from "./ux/prose-mirror";
import { startContentLinks } from "./ux/text-editor";
import { startTooltips } from "./ux/tooltips";
import { ActiveEffect, CONFIG, game, generation, Hooks, onChange, type ChatMessage } from "./world";

/** Everything that a system may use or replace during the `init` hook. */
export function prepareInterface(): void {
  Object.assign(CONFIG.ui, {
    chat: ChatLog,
    combat: CombatTracker,
    actors: ActorDirectory,
    items: ItemDirectory,
    settings: SettingsTab,
  });
  Object.assign(globalThis, { Handlebars });
  registerHelpers();
  customElements.define("prose-mirror", ProseMirrorElement);
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  applyTheme();
}

function showBanner(): void {
  document.title = `${game.user.name} · ${game.system.title} sandbox`;
  required("#banner").append(
    make("strong", {}, `${game.system.title} sandbox`),
    make("span", { class: "ellipsis" }, "A stand-in for Foundry VTT. The world resets on restart."),
    make("span", {}, `${game.user.name} · posing as v${generation()}`),
  );
}

/** Actors, tokens and effects do not redraw the tracker: a system that shows them there must ask. */
function keepTabsCurrent(): void {
  const redrawSoon = (tab: AbstractSidebarTab): ((hook: string) => void) =>
    debounce((renderContext: string) => void tab.render({ renderContext }), 0);
  onChange(["Combat", "Combatant"], redrawSoon(ui.combat));
  onChange(["Actor"], redrawSoon(ui.actors));
  onChange(["Item"], redrawSoon(ui.items));
  Hooks.on("updateWorldTime", () => ui.settings.render());
  Hooks.on("createChatMessage", (message: ChatMessage) => ui.chat.postOne(message));
  Hooks.on("updateChatMessage", (message: ChatMessage) => ui.chat.updateMessage(message));
  Hooks.on("deleteChatMessage", ({ id }: ChatMessage) => ui.chat.deleteMessage(id));
  Hooks.on("changeSidebarTab", () => ui.chat.scrollBottom());
  Hooks.on("hoverToken", ({ document: { combatant } }: Token, hover: boolean) => {
    if (combatant && ui.combat.rendered) ui.combat.hoverCombatant(combatant, hover);
  });
}

export async function startInterface(): Promise<void> {
  const tabs = (Object.keys(TABS) as TabName[]).map((name) => new (CONFIG.ui[name] as typeof AbstractSidebarTab)());
  for (const tab of tabs) Object.assign(ui, { [tab.tabName]: tab });
  showBanner();
  startTooltips();
  startContentLinks();
  listenToKeyboard();
  keepTabsCurrent();
  startBoard();
  await renderSidebar(tabs);
}
