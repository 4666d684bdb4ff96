import type { Power } from "../../rules/creature";
import { whole } from "../fields";
import { described, powerOf, usable } from "./item-fields";

function spellFields() {
  return { level: whole(1, { min: 1, max: 9 }), ...usable(), ...described() };
}

export class SpellModel extends foundry.abstract.TypeDataModel<ReturnType<typeof spellFields>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof spellFields> {
    return spellFields();
  }

  get power(): Power {
    const trained = this.parent.actor?.items.some((item) => item.is("class") && item.system.table !== null);
    return { ...powerOf(this.parent, this, "spell", false), ...(trained ? { slot: this.level } : {}) };
  }
}
