import { signed, t } from "../../play/words";

export const CARRIED = ["weapon", "armour", "gear"] as const;
export const POWERS = ["spell", "ability"] as const;

/** In the order that the user has dragged them into. */
export function itemsOf<Type extends Item.SubType>(actor: Actor.Implementation, type: Type): Item.OfType<Type>[] {
  return actor.items.contents.flatMap((item) => (item.is(type) ? [item] : [])).sort((a, b) => a.sort - b.sort);
}

function detailOf(item: Item.Implementation): string {
  if (item.is("weapon")) return item.system.d20?.damage ?? "";
  if (item.is("armour")) return t("Sheet.armourBonus", { bonus: signed(item.system.d20?.bonus ?? 0) });
  if (!item.is("spell", "ability", "gear")) return "";
  const { effect, formula } = item.system.power;
  const level = item.is("spell") ? t("Sheet.spellLevel", { level: item.system.level }) : "";
  return [level, effect === "none" ? "" : t(`Sheet.does.${effect}`, { formula })].filter(Boolean).join(" · ");
}

function rowOf(item: Item.Implementation): object {
  const { id, name, img } = item;
  const inert = item.is("gear") && !item.system.consumable && item.system.effect === "none";
  const usable = item.is("spell", "ability", "gear") && !inert;
  const carried = item.is(...CARRIED) && { quantity: item.system._source.quantity, equipped: item.system.equipped };
  return { id, name, img, detail: detailOf(item), usable, carried };
}

export function itemLists(actor: Actor.Implementation, types: readonly Item.SubType[]): object[] {
  return types.map((type) => ({
    type,
    heading: t(`Sheet.list.${type}`),
    add: t(`Sheet.new.${type}`),
    rows: itemsOf(actor, type).map(rowOf),
  }));
}
