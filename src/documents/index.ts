import { dataModels } from "../data";
import { STATUS_EFFECTS } from "../data/statuses";
import { AffrayActiveEffect } from "./active-effect";
import { AffrayActor } from "./actor";
import { AffrayChatMessage } from "./chat-message";
import { AffrayCombat } from "./combat";
import { AffrayCombatant } from "./combatant";
import { AffrayItem } from "./item";
import { AffrayToken } from "./token";

export function registerDocuments(): void {
  CONFIG.ActiveEffect.documentClass = AffrayActiveEffect;
  CONFIG.Actor.documentClass = AffrayActor;
  CONFIG.ChatMessage.documentClass = AffrayChatMessage;
  CONFIG.Combat.documentClass = AffrayCombat;
  CONFIG.Combatant.documentClass = AffrayCombatant;
  CONFIG.Item.documentClass = AffrayItem;
  CONFIG.Token.documentClass = AffrayToken;
  for (const [name, models] of Object.entries(dataModels)) {
    Object.assign(CONFIG[name as keyof typeof dataModels].dataModels, models);
  }
  CONFIG.RegionBehavior.typeIcons.terrain = "fa-solid fa-water";
  const bars = { bar: ["hp"], value: [] };
  CONFIG.Actor.trackableAttributes = { character: bars, npc: bars };
  CONFIG.statusEffects = STATUS_EFFECTS.map((status) => ({ ...status }));
}
