import { POWER_EFFECTS, type Power } from "../../rules/creature";
import { block, choice, prose, text, whole } from "../fields";

export function described() {
  return { description: prose() };
}

export function carried() {
  return { quantity: whole(1, { min: 0 }), ...described() };
}

/** What happens when the item is used. The dice are in the chassis block because hit points differ in scale. */
export function usable() {
  return { effect: choice(POWER_EFFECTS), d20: block({ formula: text("1d6") }) };
}

type Usable = foundry.data.fields.SchemaField.InitializedData<ReturnType<typeof usable>>;

export function powerOf(item: Item.Implementation, use: Usable, source: Power["source"], consumed: boolean): Power {
  return { id: item.id ?? "", name: item.name, source, effect: use.effect, formula: use.d20?.formula ?? "", consumed };
}
