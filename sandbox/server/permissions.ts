import { applyDelta } from "../common/changes";
import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants";
import { bareKey, hasProperty, sourceOf, sourcesOf, type Source } from "../common/objects";
import { isGamemaster, ownershipLevel } from "../common/ownership";
import type { Operation } from "../common/protocol";
import { isRootName, WORLD_COLLECTIONS, type World } from "../common/world";
import { byId } from "./draft";

const COMBAT_KEYS = ["round", "turn", "combatants"];
const COMBATANT_KEYS = ["initiative", "defeated", "flags", "system"];

function touchesOnly(changes: Source, keys: string[]): boolean {
  return Object.keys(changes).every((key) => key === "_id" || keys.includes(bareKey(key)));
}

function changesOwnership(changes: Source): boolean {
  return Object.keys(changes).some((key) => bareKey(key) === "ownership") || hasProperty(changes, "delta.ownership");
}

function actorOfToken(world: World, token: Source | undefined): Source | undefined {
  const base = byId(world.actors, token?.actorId);
  return base && token && !token.actorLink ? applyDelta(base, sourceOf(token.delta)) : base;
}

function actorOfCombatant(world: World, combat: Source, combatant: Source = {}): Source | undefined {
  const token = byId(byId(world.scenes, combatant.sceneId ?? combat.scene)?.tokens, combatant.tokenId);
  return actorOfToken(world, token) ?? byId(world.actors, combatant.actorId);
}

/** @param data One of the operation's entries. */
export function mayWrite(world: World, user: Source, operation: Operation, data: Source): boolean {
  if (isGamemaster(user)) return true;
  const { action, documentName, parent } = operation;
  const [top, second] = [...parent, { documentName, id: String(data._id) }];
  if (!top || !isRootName(top.documentName)) return false;
  const root = byId(world[WORLD_COLLECTIONS[top.documentName]], top.id) ?? {};
  const owns = (document?: Source): boolean =>
    document !== undefined && ownershipLevel(document, user._id) === DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  const ownsCombatant = (combatant?: Source): boolean => owns(actorOfCombatant(world, root, combatant));
  const mayUpdateCombatant = (changes: Source): boolean =>
    touchesOnly(changes, COMBATANT_KEYS) && ownsCombatant(byId(root.combatants, changes._id));
  if (action === "update" && changesOwnership(data)) return false;

  switch (documentName) {
    case "ChatMessage":
      if (action === "create") return data.author === user._id;
      return root.author === user._id && !Object.keys(data).some((key) => bareKey(key) === "author");
    case "Macro":
      return action === "create" ? data.author === user._id : root.author === user._id || owns(root);
    case "Combat":
      return (
        action === "update" && touchesOnly(data, COMBAT_KEYS) && sourcesOf(data.combatants).every(mayUpdateCombatant)
      );
    case "Combatant":
      if (action === "update") return mayUpdateCombatant(data);
      return ownsCombatant(action === "create" ? data : byId(root.combatants, data._id));
    case "User":
      return (
        action === "update" &&
        data._id === user._id &&
        touchesOnly(data, ["character", "color", "avatar", "flags", "hotbar"])
      );
    default:
      if (action !== "update" && (parent.length === 0 || documentName === "Token")) return false;
      return owns(second?.documentName === "Token" ? actorOfToken(world, byId(root.tokens, second.id)) : root);
  }
}
