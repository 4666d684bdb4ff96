import { lifeOf } from "../../data/statuses";
import { TerrainModel } from "../../data/region/terrain";
import { TERRAINS } from "../../rules/map/circumstances";
import { combatFor } from "../draft";
import { figureOf, figureOfCombatant, type Figure } from "../figures";
import { sideOfCombatant } from "../turn-order";
import { feetMoved, spanBetween } from "./measure";

/** A linked actor may have tokens on old maps, which say nothing of where it is now. */
export function tokenInPlay(ref: string): TokenDocument.Implementation | null {
  const token = figureOf(ref)?.token;
  if (!token) return null;
  const fighting = game.combats.some(({ combatants }) => combatants.some((one) => one.token === token));
  return token.uuid === ref || fighting || token.parent?.active ? token : null;
}

/** The standing members of other sides that this user may know of. */
function foesOf(ref: string): Figure[] {
  const combatants = combatFor({ creatures: [ref] })?.combatants.contents ?? [];
  const id = figureOf(ref)?.id;
  const self = combatants.find((one) => figureOfCombatant(one)?.id === id);
  if (!self) return [];
  return combatants
    .filter((one) => !one.defeated && sideOfCombatant(one) !== sideOfCombatant(self))
    .flatMap((one) => figureOfCombatant(one) ?? [])
    .filter(({ actor, hidden }) => actor.system.profile && lifeOf(actor) === "up" && (!hidden || actor.isOwner));
}

/** What the map says of a creature: the feet it has moved this turn, and the foes in melee with it. */
export function whereaboutsOnMap(ref: string): { moved: number; engaged: string[] } {
  const token = tokenInPlay(ref);
  if (!token) return { moved: 0, engaged: [] };
  const engaged = foesOf(ref).flatMap((foe) =>
    foe.token && spanBetween(token, foe.token)?.inMelee ? foe.token.uuid : [],
  );
  return { moved: feetMoved(token), engaged };
}

export function terrainOf({ behaviors }: RegionDocument.Implementation): TerrainModel[] {
  return behaviors.contents.flatMap(({ disabled, system }) =>
    !disabled && system instanceof TerrainModel ? system : [],
  );
}

/** The circumstances that come from where a creature stands: its regions, its scene's default and its statuses. */
export function surroundingsOf(ref: string): string[] {
  const token = tokenInPlay(ref);
  const regions = token
    ? [...(token.regions ?? [])].flatMap(terrainOf).map((one) => one.at(token._source.elevation))
    : [];
  const scene = token?.parent ?? game.scenes.active;
  const found = new Set([...regions, scene?.flags.affray?.terrain, ...(figureOf(ref)?.actor.statuses ?? [])]);
  if (found.has("underwater")) found.delete("inWater");
  return TERRAINS.filter((terrain) => found.has(terrain));
}
