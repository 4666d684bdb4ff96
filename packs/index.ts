import { contentId } from "../src/rules/content/ids";
import { CLASS_SHELVES } from "./classes";
import { EQUIPMENT_SHELVES } from "./equipment";
import { MERCENARIES } from "./mercenaries";
import { BEASTS, FOLK, MARVELS, UNDEAD } from "./monsters";
import { partyFor } from "./parties";
import type { ActorPlan, ItemPlan, Shelves } from "./plan";
import { SPELL_SHELVES } from "./spells";
import { WARBANDS_FOES } from "./warbands-foes";

/** Foundry's CLI drops a source with no `_key`, and says nothing. */
interface Keyed {
  readonly _id: string;
  readonly _key: string;
}

export interface DocumentSource extends Keyed, Omit<ItemPlan, "type"> {
  readonly type: string;
  readonly folder?: string;
  readonly items?: readonly DocumentSource[];
}

export interface Pack {
  readonly folders: readonly (Keyed & { readonly name: string })[];
  readonly documents: readonly DocumentSource[];
}

function keyed(level: string, slug: string, parent = ""): Keyed {
  const _id = contentId(slug);
  return { _id, _key: `!${level}!${parent}${_id}` };
}

function sourceOf(slug: string, plan: ItemPlan | ActorPlan): DocumentSource {
  if (!("items" in plan)) return { ...plan, ...keyed("items", slug) };
  const actor = keyed("actors", slug);
  const items = plan.items.map((one, sort) => ({ ...one, sort, ...keyed("actors.items", one.name, `${actor._id}.`) }));
  return { ...plan, ...actor, items };
}

function pack(type: "Item" | "Actor", shelves: Shelves<ItemPlan | ActorPlan>): Pack {
  const folderOf = (name: string): Keyed => keyed("folders", `folder/${name}`);
  return {
    folders: Object.keys(shelves).map((name, sort) => ({ ...folderOf(name), name, type, sort, sorting: "a" })),
    documents: Object.entries(shelves).flatMap(([name, plans]) =>
      Object.entries(plans).map(([slug, plan]) => ({ ...sourceOf(slug, plan), folder: folderOf(name)._id })),
    ),
  };
}

/** Every compendium but the manual, by its name in the manifest. */
export const PACKS = {
  classes: pack("Item", CLASS_SHELVES),
  equipment: pack("Item", EQUIPMENT_SHELVES),
  spells: pack("Item", SPELL_SHELVES),
  monsters: pack("Actor", {
    "People and humanoids": FOLK,
    Undead: UNDEAD,
    Beasts: BEASTS,
    "Fabulous creatures": MARVELS,
    Warbands: WARBANDS_FOES,
    Mercenaries: MERCENARIES,
  }),
  parties: pack("Actor", {
    Agrimoor: partyFor("agrimoor"),
    Labyrinth: partyFor("labyrinth"),
    Warbands: partyFor("warbands"),
    "South House": partyFor("south-house"),
    ASU: partyFor("asu"),
  }),
};
