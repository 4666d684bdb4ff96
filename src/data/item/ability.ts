import type { ChassisId } from "../../rules/chassis";
import type { Power } from "../../rules/creature";
import { chassisOf } from "../actor/in-force";
import { describedFields, powerOf, usableFields } from "./item-fields";

function abilityFields() {
  return { ...usableFields(), ...describedFields() };
}

export class AbilityModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof abilityFields>,
  Item.Implementation
> {
  static override defineSchema(): ReturnType<typeof abilityFields> {
    return abilityFields();
  }

  get power(): Power {
    return this.powerUnder(chassisOf(this.parent.actor));
  }

  powerUnder(chassis: ChassisId): Power {
    return powerOf(this.parent, this, chassis, "ability", false);
  }
}
