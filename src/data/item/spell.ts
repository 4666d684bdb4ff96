import type { ChassisId } from "../../rules/chassis";
import type { Power } from "../../rules/creature";
import { whole } from "../fields";
import { chassisOf } from "../actor/in-force";
import { describedFields, powerOf, usableFields } from "./item-fields";

function spellFields() {
  return { level: whole(1, { min: 1, max: 9 }), ...usableFields(), ...describedFields() };
}

export class SpellModel extends foundry.abstract.TypeDataModel<ReturnType<typeof spellFields>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof spellFields> {
    return spellFields();
  }

  get power(): Power {
    return this.powerUnder(chassisOf(this.parent.actor));
  }

  powerUnder(chassis: ChassisId): Power {
    // Only the d20 chassis has spells by the day.
    const trained = chassis === "d20" && this.parent.actor?.items.some((item) => item.is("class"));
    return { ...powerOf(this.parent, this, chassis, "spell", false), ...(trained ? { slot: this.level } : {}) };
  }
}
