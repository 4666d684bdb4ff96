import type { Power } from "../../rules/creature";
import { described, powerOf, usable } from "./item-fields";

function abilityFields() {
  return { ...usable(), ...described() };
}

export class AbilityModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof abilityFields>,
  Item.Implementation
> {
  static override defineSchema(): ReturnType<typeof abilityFields> {
    return abilityFields();
  }

  get power(): Power {
    return powerOf(this.parent, this, "ability", false);
  }
}
