import { chassisOf } from "../../data/actor/in-force";
import { t } from "../../play/words";
import type { Power } from "../../rules/creature";
import { itemsOf } from "./items-of";
import { layoutFor } from "./layouts";
import { hasLevelsAndSaves } from "./power-fields";

export const CARRIED = ["weapon", "armour", "gear"] as const;
export const POWERS = ["spell", "ability"] as const;

function doingsOf({ effect, formula, status, resistance }: Power, saves: boolean): (string | undefined)[] {
  return [
    effect === "none" ? "" : t(`Sheet.does.${effect}`, { formula }),
    status && t(`Status.${status}`),
    saves && resistance ? t(resistance.halves && effect === "damage" ? "Power.half" : "Power.negates") : "",
  ];
}

function detailsOf(item: Item.Implementation): (string | undefined)[] {
  if (item.lacksStats(chassisOf(item.actor))) return [t("Tracker.noStats")];
  if (item.is("weapon", "armour")) {
    return [layoutFor(item.actor).itemDetail(item), item.is("armour") && item.system.dropped ? t("Turn.dropped") : ""];
  }
  if (!item.is("spell", "ability", "gear")) return [];
  const charges = item.is("gear") ? item.system.charges : null;
  const levelsAndSaves = hasLevelsAndSaves(chassisOf(item.actor));
  return [
    item.is("spell") && levelsAndSaves ? t("Sheet.spellLevel", { level: item.system.level }) : "",
    ...doingsOf(item.system.power, levelsAndSaves),
    charges === null ? "" : t("Power.charges", { charges }),
  ];
}

function rowOf(item: Item.Implementation): object {
  const { id, name, img } = item;
  const detail = detailsOf(item).filter(Boolean).join(" · ");
  const inert = item.is("gear") && !item.system.consumable && !detail;
  const usable =
    item.is("spell", "ability", "gear") &&
    !inert &&
    !item.system.power.talent &&
    !item.lacksStats(chassisOf(item.actor));
  const carried = item.is(...CARRIED) && { quantity: item.system._source.quantity, equipped: item.system.equipped };
  return { id, name, img, detail, usable, carried };
}

export function itemLists(actor: Actor.Implementation, types: readonly Item.SubType[]): object[] {
  return types.map((type) => ({
    type,
    heading: t(`Sheet.list.${type}`),
    add: t(`Sheet.new.${type}`),
    rows: itemsOf(actor, type).map(rowOf),
  }));
}
