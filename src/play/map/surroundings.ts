import { TerrainModel } from "../../data/region/terrain";
import { TERRAINS } from "../../rules/map/circumstances";
import { figureOf } from "../figures";

/** A linked actor may have tokens on old maps, which say nothing of where it is now. */
export function tokenInPlay(ref: string): TokenDocument.Implementation | null {
  const token = figureOf(ref)?.token;
  if (!token) return null;
  const fighting = game.combats.some(({ combatants }) => combatants.some((one) => one.token === token));
  return token.uuid === ref || fighting || token.parent?.active ? token : null;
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
