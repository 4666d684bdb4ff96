export type Fields = Readonly<Record<string, unknown>>;

/** The colours that an icon is drawn in. */
export type Tone = "kit" | "magic" | "hero" | "foe" | "ally";

export const ICON_ROOT = "systems/affray/";

/** Where the build puts an icon of the game-icons set. It draws those that some document names. */
export function icon(tone: Tone, name: string): string {
  return `${ICON_ROOT}assets/icons/${tone}/${name}.svg`;
}

/** An item as the tables give it. Whatever `system` leaves out takes the data model's default. */
export interface ItemPlan {
  readonly type: "weapon" | "armour" | "gear" | "spell" | "ability" | "class";
  readonly name: string;
  readonly img: string;
  readonly system: Fields;
}

export interface ActorPlan {
  readonly type: "character" | "npc";
  readonly name: string;
  readonly img: string;
  readonly system: Fields;
  readonly items: readonly ItemPlan[];
  readonly prototypeToken: Fields;
}

/** A pack's documents by slug, under the names of their folders. */
export type Shelves<Plan> = Readonly<Record<string, Readonly<Record<string, Plan>>>>;

export function item(type: ItemPlan["type"], name: string, img: string, words: string, system: Fields): ItemPlan {
  return { type, name, img, system: { ...system, description: words && `<p>${words}</p>` } };
}

export function amended(plan: ItemPlan, changes: Fields): ItemPlan {
  return { ...plan, system: { ...plan.system, ...changes } };
}

/** What an item does when used: dice where hit points are small, and a flat figure under the percentile chassis. */
export function doing(effect: "damage" | "healing", dice: string, flat: number, casting: Fields = FREE): Fields {
  const small = { formula: dice };
  return { effect, d20: small, classDie: small, percentile: { formula: String(flat), ...casting } };
}

/** The blocks of an item that neither harms nor heals. */
export function noDice(casting: Fields = FREE): Fields {
  return { d20: {}, classDie: {}, percentile: casting };
}

const FREE = { mana: 0, difficulty: 0 };
