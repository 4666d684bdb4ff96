import type { ChassisId } from "../../rules/chassis";
import type { Power } from "../../rules/creature";
import { flag, wholeOrBlank } from "../fields";
import { chassisOf } from "../actor/in-force";
import { carriedFields, powerOf, usableFields } from "./item-fields";

function gearFields() {
  return {
    consumable: flag(),
    /** A wand's. Blank for anything that has none to spend. */
    charges: wholeOrBlank({ min: 0 }),
    equipped: flag(),
    ...usableFields(),
    ...carriedFields(),
  };
}

export class GearModel extends foundry.abstract.TypeDataModel<ReturnType<typeof gearFields>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof gearFields> {
    return gearFields();
  }

  /** The fields that rules may change. */
  get kit(): Record<string, unknown> {
    return { charges: this.charges };
  }

  get power(): Power {
    return this.powerUnder(chassisOf(this.parent.actor));
  }

  powerUnder(chassis: ChassisId): Power {
    return powerOf(this.parent, this, chassis, "gear", this.consumable);
  }
}
