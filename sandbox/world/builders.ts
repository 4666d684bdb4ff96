import { DOCUMENT_OWNERSHIP_LEVELS, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS, USER_ROLES } from "../common/constants";
import { sourceOf, sourcesOf, type Source } from "../common/objects";
import type { World } from "../common/world";

const SQUARE = 100;

/** A column and a row of the map, counted from 0 at its top left. */
export type Square = readonly [column: number, row: number];

/** An id that reads like the name, so that a test can find "Goblin 3" without looking it up. */
export function idFor(name: string): string {
  return name
    .replace(/[^a-z0-9]/gi, "")
    .padStart(16, "0")
    .slice(-16);
}

export function user(name: string, color: string, character?: string): Source {
  return { _id: idFor(name), name, color, role: USER_ROLES.PLAYER, character: character ? idFor(character) : null };
}

export function gamemaster(name = "Gamemaster"): Source {
  return { ...user(name, "#b5482f"), role: USER_ROLES.GAMEMASTER };
}

export function item(type: string, name: string, icon: string, system: Source = {}): Source {
  return { _id: idFor(name), type, name, img: `icons/svg/${icon}.svg`, system };
}

interface ActorPlan {
  name: string;
  /** A file of `maps/tokens`, without its ending. */
  art: string;
  system?: Source;
  items?: Source[];
}

function actor(type: string, { name, art, system = {}, items = [] }: ActorPlan, settings: Source): Source {
  const img = `maps/tokens/${art}.svg`;
  const display = { displayName: TOKEN_DISPLAY_MODES.ALWAYS, displayBars: TOKEN_DISPLAY_MODES.OWNER };
  const prototypeToken = { name, texture: { src: img }, lockRotation: true, ...display, ...settings };
  return { _id: idFor(name), type, name, img, system: { d20: {}, ...system }, items, prototypeToken };
}

/** A player character, whom the other players know by name and face. */
export function character({ owner, ...plan }: ActorPlan & { owner: string }): Source {
  const { LIMITED, OWNER } = DOCUMENT_OWNERSHIP_LEVELS;
  return {
    ...actor("character", plan, { actorLink: true, disposition: TOKEN_DISPOSITIONS.FRIENDLY }),
    ownership: { default: LIMITED, [idFor(owner)]: OWNER },
  };
}

export function monster(plan: ActorPlan): Source {
  return actor("npc", plan, { actorLink: false, disposition: TOKEN_DISPOSITIONS.HOSTILE });
}

/** Puts an actor on the map. `hp` stands for the roll that an unlinked token makes when it is dropped there. */
export function token(of: Source, [column, row]: Square, { hp, ...settings }: Source & { hp?: number } = {}): Source {
  const placed: Source = { ...sourceOf(of.prototypeToken), actorId: of._id, ...settings };
  const delta = hp === undefined ? {} : { system: { d20: { hp: { value: hp, max: hp } } } };
  return { _id: idFor(String(placed.name)), x: column * SQUARE, y: row * SQUARE, delta, ...placed };
}

/** A flooded corner of the hall, well away from where the fight begins. */
function pool(): Source {
  const water = { _id: idFor("Water"), type: "terrain", name: "Water", system: { kind: "inWater", surface: 0 } };
  return {
    _id: idFor("Pool"),
    name: "Pool",
    shapes: [{ type: "ellipse", x: 14 * SQUARE, y: 11 * SQUARE, radiusX: 1.9 * SQUARE, radiusY: 0.9 * SQUARE }],
    behaviors: [water],
  };
}

export function barrow(tokens: Source[]): Source {
  return {
    _id: idFor("The Barrow"),
    name: "The Barrow",
    active: true,
    width: 20 * SQUARE,
    height: 14 * SQUARE,
    background: { src: "maps/barrow.svg" },
    backgroundColor: "#2f261c",
    grid: { size: SQUARE },
    tokens,
    regions: [pool()],
  };
}

/** An unstarted fight between everyone in the scene. Each combatant has the id of its token. */
export function combatIn(scene: Source): Source {
  const combatants = sourcesOf(scene.tokens).map(({ _id, actorId, hidden = false }) => ({
    _id,
    tokenId: _id,
    sceneId: scene._id,
    actorId,
    hidden,
  }));
  return { _id: idFor("Fight"), scene: scene._id, active: true, round: 0, turn: null, combatants };
}

/** A world that holds only what it is given, and a GM if it is given no users. */
export function world(contents: Partial<World> = {}): World {
  const empty = {
    actors: [],
    items: [],
    scenes: [],
    combats: [],
    messages: [],
    journal: [],
    macros: [],
    folders: [],
    settings: {},
    time: 0,
  };
  return { users: [gamemaster()], ...empty, ...contents };
}
