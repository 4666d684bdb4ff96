import type { EquipmentSlug, SpellSlug } from "../content/slugs";

export interface Kit {
  readonly equipment: readonly EquipmentSlug[];
  readonly spells: readonly SpellSlug[];
}

/** Every kit comes with these. */
export const TRAVELLING_GEAR: readonly EquipmentSlug[] = ["backpack", "rations", "waterskin", "torches", "tinder-box"];

function kit(equipment: EquipmentSlug[], ...spells: SpellSlug[]): Kit {
  return { equipment, spells };
}

export const KITS = {
  swordAndShield: kit(["sword", "dagger", "chain-mail", "shield"]),
  greatSword: kit(["two-handed-sword", "hand-axe", "chain-mail"]),
  archer: kit(["short-bow", "arrows", "short-sword", "leather-armour"]),
  axe: kit(["battle-axe", "crossbow", "bolts", "chain-mail"]),
  slinger: kit(["short-sword", "sling", "sling-stones", "leather-armour", "shield"]),
  crusader: kit(["mace", "chain-mail", "shield", "holy-symbol"], "cure-light-wounds"),
  pilgrim: kit(["staff", "sling", "sling-stones", "leather-armour", "holy-symbol", "holy-water"], "cure-light-wounds"),
  burglar: kit(["short-sword", "dagger", "leather-armour", "thieves-tools", "rope", "crowbar"]),
  scout: kit(["short-bow", "arrows", "dagger", "leather-armour", "thieves-tools"]),
  enchanter: kit(["dagger", "spell-book", "oil"], "sleep"),
  evoker: kit(["dagger", "spell-book", "oil"], "magic-missile"),
  spellsword: kit(["sword", "chain-mail", "shield", "spell-book"], "magic-missile"),
  woodlander: kit(["long-bow", "arrows", "short-sword", "leather-armour", "spell-book"], "sleep"),
  duellist: kit(["rapier", "dagger", "leather-armour"], "knife-in-the-dark"),
  pyromancer: kit(["staff", "cloth-armour"], "fire-bolt"),
  healer: kit(["mace", "cloth-armour", "shield"], "healing-touch"),
} as const;

export type KitId = keyof typeof KITS;
