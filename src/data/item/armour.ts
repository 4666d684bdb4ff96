import { ARMOUR_SLOTS, type Armour } from "../../rules/d20/armour-class";
import { block, choice, flag, whole } from "../fields";
import { carried } from "./item-fields";

function armourFields() {
  return {
    d20: block({ bonus: whole(2) }),
    slot: choice(ARMOUR_SLOTS),
    metal: flag(),
    equipped: flag(true),
    /** Thrown away in flight. It stays in the inventory, and counts again once it is picked up. */
    dropped: flag(),
    ...carried(),
  };
}

export class ArmourModel extends foundry.abstract.TypeDataModel<ReturnType<typeof armourFields>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof armourFields> {
    return armourFields();
  }

  /** The fields that rules may change. */
  get kit(): Record<string, unknown> {
    return { dropped: this.dropped };
  }

  get worn(): Armour | null {
    return this.equipped && !this.dropped && this.d20
      ? { slot: this.slot, metal: this.metal, bonus: this.d20.bonus }
      : null;
  }
}
