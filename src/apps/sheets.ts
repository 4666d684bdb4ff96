import { debounce } from "es-toolkit";
import { registerBuilder } from "./settings/register";
import { AffrayActorSheet } from "./sheets/actor-sheet";
import { CharacterSheet } from "./sheets/character-sheet";
import { AffrayItemSheet } from "./sheets/item-sheet";
import { NpcSheet } from "./sheets/npc-sheet";
import { registerConversionOffers } from "./switching/offers";

function redraw(): void {
  for (const token of canvas?.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof AffrayActorSheet || app instanceof AffrayItemSheet) void app.render();
  }
}

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "AFFRAY.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, "affray", CharacterSheet, { ...options, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, "affray", NpcSheet, { ...options, types: ["npc"] });
  DocumentSheetConfig.registerSheet(Item, "affray", AffrayItemSheet, options);
  registerBuilder();
  registerConversionOffers();
  // None of these changes an actor, yet each may change the rules that it plays by, or make a death save due.
  const redrawSoon = debounce(redraw, 0);
  Hooks.on("affray.rulesChanged", redrawSoon);
  Hooks.on("deleteCombat", redrawSoon);
  Hooks.on("createCombatant", redrawSoon);
  Hooks.on("deleteCombatant", redrawSoon);
  Hooks.on("updateCombat", (_combat, changed) => {
    if (foundry.utils.hasProperty(changed, "system.ruleset")) redrawSoon();
  });
}
