import type { ChassisId } from "../../rules/chassis";
import { DOWN, POWER_EFFECTS, type Power } from "../../rules/creature";
import { isAlwaysMagic, SAVES } from "../../rules/d20/saves";
import { powerBlocks } from "../chassis/blocks";
import { choice, flag, prose, whole } from "../fields";
import { STATUS_EFFECTS } from "../statuses";

export const SAVE_CHOICES = ["none", ...SAVES] as const;
export const SAVE_RESULTS = ["negates", "half"] as const;
/** Being down follows from hit points, so no item sets it. */
export const ITEM_STATUSES = STATUS_EFFECTS.map(({ id }) => id).filter((id) => !DOWN.some((down) => down === id));

export function describedFields() {
  return { description: prose() };
}

export function carriedFields() {
  return { quantity: whole(1, { min: 0 }), ...describedFields() };
}

/** What happens when the item is used. The dice are in the chassis block because hit points differ in scale. */
export function usableFields() {
  return {
    effect: choice(POWER_EFFECTS),
    ...powerBlocks(),
    status: choice<string>(["none", ...ITEM_STATUSES]),
    save: choice(SAVE_CHOICES),
    onSave: choice(SAVE_RESULTS),
    /** Wisdom counts in the save against it, as it does against any spell or wand. */
    magical: flag(),
  };
}

type Usable = foundry.data.fields.SchemaField.InitializedData<ReturnType<typeof usableFields>>;

function resistanceOf({ save, onSave, magical }: Usable, source: Power["source"]): Pick<Power, "resistance"> {
  if (save === "none") return {};
  return {
    resistance: { save, halves: onSave === "half", magic: magical || source === "spell" || isAlwaysMagic(save) },
  };
}

export function powerOf(
  item: Item.Implementation,
  use: Usable,
  chassis: ChassisId,
  source: Power["source"],
  consumed: boolean,
): Power {
  const { effect, status } = use;
  return {
    id: item.id ?? "",
    name: item.name,
    source,
    effect,
    formula: "",
    ...use[chassis],
    consumed,
    ...(status === "none" ? {} : { status }),
    ...resistanceOf(use, source),
  };
}
