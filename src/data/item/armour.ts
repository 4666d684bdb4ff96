import { ARMOUR_SLOTS } from "../../rules/d20/armour-class";
import { armourBlocks } from "../chassis/blocks";
import { choice, flag } from "../fields";
import { carriedFields } from "./item-fields";

function armourFields() {
  return {
    ...armourBlocks(),
    slot: choice(ARMOUR_SLOTS),
    metal: flag(),
    equipped: flag(true),
    /** Thrown away in flight. It stays in the inventory, and counts again once it is picked up. */
    dropped: flag(),
    ...carriedFields(),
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

  get isWorn(): boolean {
    return this.equipped && !this.dropped;
  }
}
