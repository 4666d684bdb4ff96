import type { ChassisId } from "../../rules/chassis";
import { WEAPON_USES, type Weapon } from "../../rules/creature";
import { chassisOf } from "../actor/in-force";
import { weaponBlocks } from "../chassis/blocks";
import { choice, flag, group, list, text, whole, wholeOrBlank } from "../fields";
import { carriedFields } from "./item-fields";

function weaponFields() {
  return {
    ...weaponBlocks(),
    use: choice(WEAPON_USES),
    /** Attacks a round, as in 2 × claw. */
    attacks: whole(1, { min: 1, max: 20 }),
    /** Feet. */
    range: group({ short: whole(0, { min: 0 }), medium: whole(0, { min: 0 }), long: whole(0, { min: 0 }) }),
    crossbow: flag(),
    /** The name of the gear that each shot uses up, such as Arrows. */
    ammunition: text(),
    tags: list(text()),
    /** With no score it is an ordinary weapon. */
    ego: group({ score: wholeOrBlank({ min: 1, max: 99 }), drawback: text(), penalty: whole(2, { min: 0, max: 20 }) }),
    bond: group({ master: text(), departed: flag(), morning: wholeOrBlank() }),
    equipped: flag(true),
    ...carriedFields(),
  };
}

export class WeaponModel extends foundry.abstract.TypeDataModel<ReturnType<typeof weaponFields>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof weaponFields> {
    return weaponFields();
  }

  weaponUnder(chassis: ChassisId): Weapon | null {
    const { parent, use, range, crossbow, ammunition, tags } = this;
    const { score, drawback, penalty } = this.ego;
    const ego = score === null ? null : { score, drawback, penalty };
    const block = this[chassis];
    return block && { ...block, id: parent.id ?? "", name: parent.name, use, range, crossbow, ammunition, tags, ego };
  }

  get weapon(): Weapon | null {
    return this.weaponUnder(chassisOf(this.parent.actor));
  }

  /** The fields that rules may change. */
  get kit(): Record<string, unknown> {
    return this.ego.score === null ? {} : { bond: { ...this.bond }, equipped: this.equipped };
  }
}
