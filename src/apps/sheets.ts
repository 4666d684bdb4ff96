import { registerBuilder } from "./settings/register";
import { AffrayActorSheet } from "./sheets/actor-sheet";
import { CharacterSheet } from "./sheets/character-sheet";
import { AffrayItemSheet } from "./sheets/item-sheet";
import { NpcSheet } from "./sheets/npc-sheet";

function redrawSheets(): void {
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
  Hooks.on("affray.rulesChanged", redrawSheets);
  // Leaving a fight makes a death save due without changing the actor.
  Hooks.on("deleteCombat", redrawSheets);
  Hooks.on("deleteCombatant", redrawSheets);
}
