import type { ClassTableId } from "../../src/rules/d20/class-tables";
import type { PRESETS } from "../../src/rules/ruleset/presets";
import { sourceOf, sourcesOf, type Source } from "../common/objects";
import type { Starters, World } from "../common/world";
import { asuWorld } from "./asu";
import { characterClass, CHIEF, goblinBand, PARTY, starterWorld, weapon } from "./index";
import { warbandsWorld } from "./warbands";

function under(preset: keyof typeof PRESETS, world: World): World {
  return { ...world, settings: { ...world.settings, "affray.preset": preset } };
}

function withSystem(actor: Source, changes: Source): Source {
  return { ...actor, system: { ...sourceOf(actor.system), ...changes } };
}

/** B/X hit dice are smaller than Agrimoor's. */
function retrained(hero: Source, name: string, table: ClassTableId, hp: number, ...more: Source[]): Source {
  const kit = sourcesOf(hero.items).filter(({ type }) => type !== "class");
  const d20 = { ...sourceOf(sourceOf(hero.system).d20), hp: { value: hp, max: hp } };
  return { ...withSystem(hero, { d20 }), items: [characterClass(name, table), ...kit, ...more] };
}

function labyrinthWorld(): World {
  const range = { short: 80, medium: 160, long: 240 };
  const crossbow = weapon("Crossbow", "1d6", { use: "missile", crossbow: true, range });
  return starterWorld(goblinBand(), {
    aldric: retrained(PARTY.aldric, "Fighter", "fighter", 10, crossbow),
    mirel: retrained(PARTY.mirel, "Magic-user", "magicUser", 4),
    brenna: retrained(PARTY.brenna, "Cleric", "cleric", 11),
    tamsin: retrained(PARTY.tamsin, "Thief", "thief", 4),
  });
}

function southHouseWorld(): World {
  return starterWorld(goblinBand(), PARTY, withSystem(CHIEF, { unique: true, air: 2 }));
}

/** A fight that is ready to begin, for each preset. */
export const STARTERS = {
  agrimoor: { label: "Agrimoor", world: (): World => under("agrimoor", starterWorld()) },
  labyrinth: { label: "Labyrinth", world: (): World => under("labyrinth", labyrinthWorld()) },
  warbands: { label: "Warbands", world: (): World => warbandsWorld() },
  "south-house": { label: "South House", world: (): World => under("south-house", southHouseWorld()) },
  asu: { label: "ASU", world: (): World => asuWorld() },
} satisfies Record<keyof typeof PRESETS, Starters[string]>;
