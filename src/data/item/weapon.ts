import { WEAPON_USES, type Weapon } from "../../rules/creature";
import { block, choice, flag, group, text, whole } from "../fields";
import { carried } from "./item-fields";

function weaponFields() {
  return {
    d20: block({ damage: text("1d6"), attackBonus: whole(), damageBonus: whole() }),
    use: choice(WEAPON_USES),
    /** Attacks a round, as in 2 × claw. */
    attacks: whole(1, { min: 1, max: 20 }),
    /** Feet. */
    range: group({ short: whole(0, { min: 0 }), medium: whole(0, { min: 0 }), long: whole(0, { min: 0 }) }),
    crossbow: flag(),
    equipped: flag(true),
    ...carried(),
  };
}

export class WeaponModel extends foundry.abstract.TypeDataModel<ReturnType<typeof weaponFields>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof weaponFields> {
    return weaponFields();
  }

  get weapon(): Weapon | null {
    return (
      this.d20 && {
        ...this.d20,
        id: this.parent.id ?? "",
        name: this.parent.name,
        use: this.use,
        range: this.range,
        crossbow: this.crossbow,
      }
    );
  }
}
