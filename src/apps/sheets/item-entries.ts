import { chassisOf, fightWith } from "../../data/actor/in-force";
import { ITEM_STATUSES, SAVE_CHOICES, SAVE_RESULTS } from "../../data/item/item-fields";
import { rulesFor } from "../../data/settings";
import { t } from "../../play/words";
import { EGO_WEAPON } from "../../rules/asu/ego-weapon";
import { immunity } from "../../rules/asu/immunity";
import { POWER_EFFECTS, WEAPON_USES } from "../../rules/creature";
import { ARMOUR_SLOTS } from "../../rules/d20/armour-class";
import { SAVES } from "../../rules/d20/saves";
import { objectionTo } from "../../rules/table/refusal";
import { choiceEntry, entry, tagsEntry, type Entry } from "./entries";
import { layoutFor } from "./layouts";
import { hasLevelsAndSaves, saveFields } from "./power-fields";

function entries(item: Item.Implementation, ...paths: string[]): Entry[] {
  return paths.map((path) => entry(item, path));
}

type Usable = Item.OfType<"spell" | "ability" | "gear">;

function statusEntry(item: Usable): Entry {
  const statuses = Object.fromEntries(ITEM_STATUSES.map((id) => [id, t(`Status.${id}`)]));
  return { ...entry(item, "status"), choices: { none: t("Choice.status.none"), ...statuses } };
}

function saveEntries(item: Usable): Entry[] {
  const { save, effect } = item.system;
  const choices = { save: SAVE_CHOICES, onSave: SAVE_RESULTS };
  return saveFields(chassisOf(item.actor), { source: item.type, effect, save }).map((field) =>
    field === "magical" ? entry(item, field) : choiceEntry(item, field, choices[field]),
  );
}

function powerEntries(item: Usable): Entry[] {
  const dice = layoutFor(item.actor).itemEntries(item);
  return [choiceEntry(item, "effect", POWER_EFFECTS), ...dice, statusEntry(item), ...saveEntries(item)];
}

/** A weapon's ego is the GM's to set. Its wielder reads it on their own sheet. */
function tagAndEgoEntries(item: Item.OfType<"weapon">): Entry[] {
  const found: Entry[] = [];
  objectionTo(() => {
    const rules = rulesFor(item.actor && fightWith(item.actor));
    if (rules.has(immunity.id)) found.push(tagsEntry(item, "tags"));
    if (!rules.has(EGO_WEAPON) || !game.user.isGM) return;
    found.push(entry(item, "ego.score", "egoScore"));
    if (item.system.ego.score === null) return;
    found.push(entry(item, "ego.drawback", "egoDrawback"), entry(item, "ego.penalty", "egoPenalty"));
  });
  return found;
}

function allEntries(item: Item.Implementation): Entry[] {
  const figures = layoutFor(item.actor).itemEntries(item);
  const carried = entries(item, "quantity", "equipped");
  if (item.is("weapon")) {
    const ranges = item.system.use === "melee" ? [] : entries(item, "range.short", "range.medium", "range.long");
    const blows = [...figures, entry(item, "attacks")];
    const crossbow = item.system.use === "missile" ? entries(item, "ammunition", "crossbow") : [];
    return [
      ...blows,
      choiceEntry(item, "use", WEAPON_USES),
      ...ranges,
      ...carried,
      ...crossbow,
      ...tagAndEgoEntries(item),
    ];
  }
  if (item.is("armour")) {
    const dropped = item.system.dropped ? entries(item, "dropped") : [];
    return [...figures, choiceEntry(item, "slot", ARMOUR_SLOTS), entry(item, "metal"), ...carried, ...dropped];
  }
  if (item.is("gear")) return [...powerEntries(item), entry(item, "charges"), ...carried, entry(item, "consumable")];
  if (item.is("spell")) {
    const level = hasLevelsAndSaves(chassisOf(item.actor)) ? entries(item, "level") : [];
    return [...level, ...powerEntries(item)];
  }
  if (item.is("ability")) return powerEntries(item);
  return figures;
}

/** An item with no block for the chassis has nothing to show for the fields that are in it. */
export function itemEntries(item: Item.Implementation): Entry[] {
  return allEntries(item).filter(({ value }) => value !== undefined);
}

const COLUMNS = ["xp", "attack", ...SAVES.map((save) => `saves.${save}`), "slots"];

export function levelTable(item: Item.OfType<"class">): object | null {
  const levels = item.system._source.d20?.levels;
  if (!levels || chassisOf(item.actor) !== "d20") return null;
  const rows = levels.map((_row, index) => ({
    level: index + 1,
    cells: COLUMNS.map((column) => {
      const { value, ...cell } = entry(item, `d20.levels.${index}.${column}`);
      const label = t("Sheet.atLevel", { label: cell.label, level: index + 1 });
      return { ...cell, label, value: Array.isArray(value) ? value.join(" ") : value };
    }),
  }));
  return { headings: COLUMNS.map((column) => t(`Sheet.short.${column.replace("saves.", "")}`)), rows };
}
