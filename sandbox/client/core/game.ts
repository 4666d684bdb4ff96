import type { Manifest } from "../../common/world";
import type { Collection } from "./collection";
import type { CompendiumCollection } from "./compendium";
import type { SystemSocket } from "./connection";
import type { Combats, DocumentCollection, Scenes, Users } from "./documents/collections";
import type { Actor, ChatMessage, Combat, Document, Folder, Item, JournalEntry, Macro, User } from "./documents";
import { guard } from "./guard";
import type { Localization } from "./localization";
import { release } from "./release";
import type { Settings } from "./settings";
import type { GameTime } from "./time";

/** Typed as it stands at `ready`. During `init`, `user` is null and the collections are undefined. */
export interface Game {
  ready: boolean;
  readonly release: typeof release;
  readonly version: string;
  system: Manifest;
  modules: Collection<{ active: boolean }>;
  userId: string;
  readonly user: User;
  i18n: Localization;
  settings: Settings;
  time: GameTime;
  socket: SystemSocket;
  collections: Collection<DocumentCollection<Document>>;
  users: Users;
  actors: DocumentCollection<Actor>;
  items: DocumentCollection<Item>;
  scenes: Scenes;
  combats: Combats;
  messages: DocumentCollection<ChatMessage>;
  journal: DocumentCollection<JournalEntry>;
  folders: DocumentCollection<Folder>;
  macros: DocumentCollection<Macro>;
  packs: Collection<CompendiumCollection>;
  readonly combat: Combat | null;
}

const beforeBoot = {
  ready: false,
  release,
  get version(): string {
    return release.version;
  },
  get user(): User | null {
    return "users" in game ? (game.users.get(game.userId) ?? null) : null;
  },
  get combat(): Combat | null {
    return "combats" in game ? game.combats.viewed : null;
  },
};

const ABSENT = ["dice3d", "users", "actors", "items", "scenes", "combats", "messages", "journal", "packs"];

export const game: Game = guard("game", beforeBoot as Game, ABSENT);
