import { keyBy } from "es-toolkit";
import { rulesFor } from "../../data/settings";
import { contentId } from "../../rules/content/ids";
import { TRAVELLING_GEAR } from "../../rules/creation/kits";
import { checkPlan, type Fortune, type Plan } from "../../rules/creation/plan";
import { refuse } from "../../rules/table/refusal";

/** The items of the system's compendia, by slug. */
export type Stores = (slug: string) => Item.Implementation;

export async function openStores(): Promise<Stores> {
  const packs = ["classes", "equipment", "spells"].flatMap((name) => game.packs.get(`affray.${name}`) ?? []);
  const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item.Implementation[];
  const byId = keyBy(items, ({ id }) => id ?? "");
  return (slug) => byId[contentId(slug)] ?? refuse({ say: "creation.notInPacks", values: { slug } });
}

export interface Built {
  readonly name: string;
  /** Its class's icon, for a character with no picture. */
  readonly img: string | null;
  readonly system: object;
  readonly items: object[];
}

function issued(item: Item.Implementation): object {
  const { name, type, img, system } = item.toObject();
  return { name, type, img, system: { ...system, ...(item.is("weapon", "armour") ? { equipped: true } : {}) } };
}

/** The data of the character that a plan describes. */
export function build(plan: Plan, { hp, gold }: Fortune, stores: Stores): Built {
  const rules = rulesFor();
  const { vocation, kit } = checkPlan(rules, plan);
  const { scores, training } = plan;
  const trained = vocation.class ? [stores(vocation.class.slug)] : [];
  const block = vocation.class ? { scores, hp: { value: hp, max: hp } } : { attributes: scores, training };
  return {
    name: plan.name.trim(),
    img: trained[0]?.img ?? null,
    system: { [rules.chassis.id]: block, gold },
    items: [...trained, ...[...kit.equipment, ...TRAVELLING_GEAR, ...kit.spells].map(stores)].map(issued),
  };
}

export function portrait({ img }: Built): object {
  return img ? { img, prototypeToken: { texture: { src: img } } } : {};
}

export async function createCharacter(built: Built, more: object): Promise<Actor.Implementation> {
  const { name, system, items } = built;
  const data = { type: "character", name, system, items, ...portrait(built), ...more };
  const actor = await Actor.implementation.create(data as Actor.CreateData, { keepId: true });
  return actor ?? refuse({ say: "creation.notStored" });
}
