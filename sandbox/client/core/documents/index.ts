import { ActiveEffect } from "./active-effect";
import { Actor } from "./actor";
import { ChatMessage } from "./chat-message";
import { Combat } from "./combat";
import { Combatant } from "./combatant";
import { Item } from "./item";
import { JournalEntry, JournalEntryPage } from "./journal";
import { Folder } from "./folder";
import { Macro } from "./macro";
import { RegionDocument } from "./region";
import { RegionBehavior } from "./region-behavior";
import { Scene } from "./scene";
import { TokenDocument } from "./token";
import { User } from "./user";

export { Document } from "./document";
export { ActiveEffect, Actor, ChatMessage, Combat, Combatant, Item, JournalEntry, JournalEntryPage };
export { Folder, Macro, RegionBehavior, RegionDocument, Scene, TokenDocument, User };

/** Core's classes by document name. */
export const documentClasses = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  JournalEntry,
  JournalEntryPage,
  Folder,
  Macro,
  Region: RegionDocument,
  RegionBehavior,
  Scene,
  Token: TokenDocument,
  User,
};

export type DocumentClasses = typeof documentClasses;
