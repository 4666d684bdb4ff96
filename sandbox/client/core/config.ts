import type { Source } from "../../common/objects";
import type { TypeDataModel } from "./data";
import type { Roll } from "./dice/roll";
import type { DocumentClasses } from "./documents";
import { guard } from "./guard";
import { release } from "./release";
import { coreStatusEffects, keyedById, type StatusEffect } from "./status-effects";

export interface DocumentConfig<Class> {
  documentClass: Class;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  sheetClasses: Record<string, Record<string, unknown>>;
}

export type DocumentName = keyof DocumentClasses;

/** `documentClass` is filled in at boot, which keeps this module free of the classes that read it. */
function documentConfig<Name extends DocumentName, Extra extends object>(
  name: Name,
  extra: Extra,
): DocumentConfig<DocumentClasses[Name]> & Extra {
  const config = { dataModels: {}, typeLabels: {}, typeIcons: {}, sheetClasses: {}, ...extra };
  return guard(`CONFIG.${name}`, config as DocumentConfig<DocumentClasses[Name]> & Extra);
}

let statusEffects = coreStatusEffects();

export const CONFIG = guard("CONFIG", {
  ActiveEffect: documentConfig("ActiveEffect", { legacyTransferral: false }),
  Actor: documentConfig("Actor", {
    compendiumIndexFields: [] as string[],
    trackableAttributes: {} as Record<string, { bar: string[]; value: string[] }>,
  }),
  ChatMessage: documentConfig("ChatMessage", {}),
  Combat: documentConfig("Combat", { initiative: { formula: null as string | null, decimals: 2 } }),
  Combatant: documentConfig("Combatant", {}),
  Item: documentConfig("Item", { compendiumIndexFields: [] as string[] }),
  JournalEntry: documentConfig("JournalEntry", { compendiumIndexFields: [] as string[] }),
  JournalEntryPage: documentConfig("JournalEntryPage", {}),
  Folder: documentConfig("Folder", {}),
  Macro: documentConfig("Macro", {}),
  Region: documentConfig("Region", {}),
  RegionBehavior: documentConfig("RegionBehavior", {}),
  Scene: documentConfig("Scene", {}),
  Token: documentConfig("Token", {}),
  User: documentConfig("User", {}),
  Dice: guard("CONFIG.Dice", { rolls: [] as (typeof Roll)[], randomUniform: (): number => Math.random() }),
  get statusEffects(): StatusEffect[] {
    return release.generation === 13 ? statusEffects : keyedById(statusEffects);
  },
  set statusEffects(effects: StatusEffect[]) {
    statusEffects = release.generation === 13 ? effects : [...effects];
  },
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  time: guard("CONFIG.time", { roundTime: 0, turnTime: 0 }),
  sounds: guard("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  ui: guard<Source>("CONFIG.ui", {}),
});

export function getDocumentClass<Name extends DocumentName>(name: Name): DocumentClasses[Name] {
  return CONFIG[name].documentClass as DocumentClasses[Name];
}
