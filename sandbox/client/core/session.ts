import type { Change, Welcome } from "../../common/protocol";
import { declaredTypes, ROOT_NAMES, WORLD_COLLECTIONS } from "../../common/world";
import { Collection } from "./collection";
import { CompendiumCollection } from "./compendium";
import { CONFIG, type DocumentName } from "./config";
import { connect, systemSocket } from "./connection";
import { Roll } from "./dice/roll";
import { Combats, DocumentCollection, Scenes, Users } from "./documents/collections";
import { ActiveEffectTypeDataModel } from "./documents/effect-changes";
import { documentClasses, type Document } from "./documents";
import { receiveOutcome } from "./documents/outcomes";
import { game } from "./game";
import { guard } from "./guard";
import { Hooks } from "./hooks";
import { Localization } from "./localization";
import { release } from "./release";
import { Settings } from "./settings";
import { GameTime } from "./time";

const DOCUMENT_NAMES = Object.keys(documentClasses) as DocumentName[];

function receiveChange(change: Change): Document[][] {
  const { userId } = change;
  if (change.kind === "setting") game.settings.onWorldSetting(change.key, change.value, userId);
  if (change.kind === "time") game.time.onUpdateWorldTime(change.time, change.options, userId);
  if (change.kind !== "documents") return [];
  return change.outcomes.map((outcome) => {
    if (outcome.time !== undefined) game.time.onUpdateWorldTime(outcome.time, {}, userId);
    return receiveOutcome(outcome, userId);
  });
}

function receivePresence(userId: string, active: boolean): void {
  const user = game.users.get(userId);
  if (!user) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

/** Connects, and sets up all that exists before the `init` hook. */
export async function joinSession(url: string, userName: string): Promise<Welcome> {
  const welcome = await connect(url, userName, { change: receiveChange, presence: receivePresence });
  release.generation = welcome.generation;
  for (const name of DOCUMENT_NAMES) Object.assign(CONFIG[name], { documentClass: documentClasses[name] });
  if (release.generation === 14) CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  CONFIG.Dice.rolls.push(Roll);
  game.userId = welcome.userId;
  game.system = welcome.manifest;
  game.modules = new Collection();
  game.collections = new Collection();
  game.socket = systemSocket;
  game.i18n = guard("game.i18n", new Localization());
  game.settings = new Settings(welcome.world.settings);
  game.time = new GameTime(welcome.world.time);
  return welcome;
}

/** Names the sub-types, and labels the fields of their models, once the translations are in. */
export function localizeTypes(): void {
  for (const name of DOCUMENT_NAMES) {
    const { typeLabels, dataModels } = CONFIG[name];
    for (const type of declaredTypes(game.system, name)) typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values(dataModels)) Localization.localizeDataModel(model);
  }
}

/** Builds and prepares every world document, with whatever classes and models the system has registered. */
export function buildWorld({ world, indexes, packFolders, activeUserIds }: Welcome): void {
  const packs = (game.system.packs ?? []).map(
    (pack) => new CompendiumCollection(pack, indexes[pack.name] ?? [], packFolders[pack.name] ?? []),
  );
  game.packs = new Collection(packs.map((pack) => [pack.collection, pack]));
  const special: Record<string, typeof DocumentCollection<Document>> = { User: Users, Scene: Scenes, Combat: Combats };
  for (const name of ROOT_NAMES) {
    const collection = new (special[name] ?? DocumentCollection)(name);
    game.collections.set(name, collection);
    Object.assign(game, { [WORLD_COLLECTIONS[name]]: collection });
  }
  for (const name of ROOT_NAMES) {
    for (const source of world[WORLD_COLLECTIONS[name]]) game.collections.get(name)?.load(source);
  }
  for (const user of game.users) user.active = activeUserIds.includes(user.id);
}
