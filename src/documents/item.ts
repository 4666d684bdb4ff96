import { chassisOf } from "../data/actor/in-force";
import { firstBlock } from "../data/chassis/blocks";
import { CHASSIS_IDS, type ChassisId } from "../rules/chassis";
import { warn } from "../play/words";
import { parseFormula } from "../rules/table/formula";
import { objectionTo } from "../rules/table/refusal";

const ICONS: Partial<Record<string, string>> = {
  weapon: "sword",
  armour: "mage-shield",
  spell: "aura",
  ability: "eye",
  class: "book",
};

export class AffrayItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  is<Type extends Item.SubType>(...types: Type[]): this is Item.OfType<Type> {
    return (types as string[]).includes(this.type);
  }

  /** Whether it needs figures for this chassis and has none. A plain thing, such as a rope, needs none. */
  lacksStats(chassis: ChassisId): boolean {
    if (this.is("class")) return chassis !== "percentile" && !this.system[chassis];
    if (this.is("weapon", "armour")) return !this.system[chassis];
    if (!this.is("spell", "ability", "gear")) return false;
    return (
      !this.system[chassis] && (this.system.effect !== "none" || (chassis === "percentile" && this.type === "spell"))
    );
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    this.updateSource({ system: firstBlock(this.system as never, chassisOf(this.actor)) });
    return (await super._preCreate(data, options, user)) ?? undefined;
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: `icons/svg/${ICONS[data?.type ?? ""] ?? "item-bag"}.svg` };
  }

  /** A formula that cannot be rolled is turned away here, while the one it would replace is still stored. */
  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    for (const path of CHASSIS_IDS.flatMap((id) => [`system.${id}.damage`, `system.${id}.formula`])) {
      const formula: unknown = foundry.utils.getProperty(changed, path);
      if (typeof formula !== "string" || formula === foundry.utils.getProperty(this._source, path)) continue;
      // Blank damage is the class die.
      if (formula.trim() === "" && path === "system.classDie.damage") continue;
      const objection = objectionTo(() => parseFormula(formula));
      if (objection) return warn(objection);
    }
    return (await super._preUpdate(changed, options, user)) ?? undefined;
  }
}
