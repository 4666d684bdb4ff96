import type { Power } from "../../rules/creature";
import { flag } from "../fields";
import { carried, powerOf, usable } from "./item-fields";

function gearFields() {
  return { consumable: flag(), equipped: flag(), ...usable(), ...carried() };
}

export class GearModel extends foundry.abstract.TypeDataModel<ReturnType<typeof gearFields>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof gearFields> {
    return gearFields();
  }

  get power(): Power {
    return powerOf(this.parent, this, "gear", this.consumable);
  }
}
