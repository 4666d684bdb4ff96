import { manualId } from "../manual";
import type { ClassSlug, EquipmentSlug, SpellSlug } from "./slugs";

interface ItemSlugs {
  classes: ClassSlug;
  equipment: EquipmentSlug;
  spells: SpellSlug;
}

/** The id of a compendium document. Worlds keep links to these, so a slug is never renamed. */
export function contentId(slug: string): string {
  return manualId(`content/${slug}`);
}

export function itemUuid<Pack extends keyof ItemSlugs>(pack: Pack, slug: ItemSlugs[Pack]): string {
  return `Compendium.affray.${pack}.Item.${contentId(slug)}`;
}
