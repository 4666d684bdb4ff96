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

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: `icons/svg/${ICONS[data?.type ?? ""] ?? "item-bag"}.svg` };
  }

  /** A formula that cannot be rolled is turned away here, while the one it would replace is still stored. */
  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    for (const path of ["system.d20.damage", "system.d20.formula"]) {
      const formula: unknown = foundry.utils.getProperty(changed, path);
      if (typeof formula !== "string" || formula === foundry.utils.getProperty(this._source, path)) continue;
      const objection = objectionTo(() => parseFormula(formula));
      if (objection) return warn(objection);
    }
    return (await super._preUpdate(changed, options, user)) ?? undefined;
  }
}
