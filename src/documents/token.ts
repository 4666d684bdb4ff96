import { chassisOf } from "../data/actor/in-force";
import { seedDelta } from "../platform/token-delta";
import { rollOffTheRecord } from "../play/dice";
import { rollMonsterHp } from "../rules/d20/hit-dice";

export class AffrayToken extends TokenDocument {
  /** A monster rolls its hit points when it is put on the map. A printed figure or a copied token already has some. */
  protected override async _preCreate(
    data: TokenDocument.CreateData,
    options: TokenDocument.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { actor } = this;
    if (this.actorLink || !actor?.is("npc") || actor.system._source[chassisOf(null)]?.hp.max !== null) return undefined;
    const { hitDice } = actor.system;
    if (!hitDice || actor.items.some((item) => item.is("class"))) return undefined;
    const hp = await rollOffTheRecord((table) => rollMonsterHp(hitDice, table));
    seedDelta(this, { system: { [chassisOf(null)]: { hp: { value: hp, max: hp } } } });
    return undefined;
  }

  /** Foundry lets only stored attributes be edited from the HUD, and `hp` is derived. */
  override getBarAttribute(...args: Parameters<TokenDocument["getBarAttribute"]>): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(...args);
    if (bar?.attribute !== "hp") return bar;
    // An empty bar would say that someone with no stats is down.
    return this.actor?.is("character", "npc") && this.actor.system.profile ? { ...bar, editable: true } : null;
  }
}
