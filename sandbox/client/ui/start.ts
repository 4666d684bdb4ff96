import { debounce } from "es-toolkit";
import Handlebars from "handlebars";
import { make, required } from "./dom";
import { startHotbar } from "./hotbar";
import { listenToKeyboard } from "./keyboard";
import { startBoard } from "./map/board";
import type { Token } from "./map/token";
import { RegionBehaviorConfig } from "./sheets/behavior-config";
import { ActiveEffectConfig } from "./sheets/effect-config";
import { JournalEntrySheet } from "./sheets/journal-sheet";
import { DocumentSheetConfig } from "./sheets/registry";
import { SceneConfig } from "./sheets/scene-config";
import { ChatLog } from "./sidebar/chat-log";
import { CombatTracker } from "./sidebar/combat-tracker";
import { CompendiumDirectory } from "./sidebar/compendium-tab";
import { ActorDirectory, ItemDirectory } from "./sidebar/directory";
import { SceneDirectory } from "./sidebar/scenes-tab";
import { SettingsTab } from "./sidebar/settings-tab";
import { renderSidebar, TABS, type TabName } from "./sidebar/sidebar";
import type { AbstractSidebarTab } from "./sidebar/sidebar-tab";
import { registerHelpers } from "./templates/helpers";
import { followTheme } from "./theme";
import { ui } from "./ui";
import { ProseMirrorElement } from "./ux/prose-mirror";
import { startContentLinks } from "./ux/text-editor";
import { startTooltips } from "./ux/tooltips";
import {
  ActiveEffect,
  CONFIG,
  game,
  generation,
  Hooks,
  JournalEntry,
  onChange,
  RegionBehavior,
  Scene,
  type ChatMessage,
} from "./world";

/** Everything that a system may use or replace during the `init` hook. */
export function prepareInterface(): void {
  Object.assign(CONFIG.ui, {
    chat: ChatLog,
    combat: CombatTracker,
    scenes: SceneDirectory,
    actors: ActorDirectory,
    items: ItemDirectory,
    compendium: CompendiumDirectory,
    settings: SettingsTab,
  });
  Object.assign(globalThis, { Handlebars });
  registerHelpers();
  customElements.define("prose-mirror", ProseMirrorElement);
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(RegionBehavior, "core", RegionBehaviorConfig);
  DocumentSheetConfig.registerSheet(Scene, "core", SceneConfig);
  followTheme();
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
  onChange(["Scene", "Region", "RegionBehavior"], redrawSoon(ui.scenes));
  Hooks.on("canvasReady", () => [ui.scenes, ui.combat].map((tab) => tab.render()));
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
  startHotbar();
  await renderSidebar(tabs);
}
