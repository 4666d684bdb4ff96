import { firstBlock } from "../data/chassis/blocks";
import { classTableOf } from "../data/chassis/d20";
import { chassisOf, inForce } from "../data/actor/in-force";
import { objectionToFigures } from "../data/actor/npc-fields";
import { lifeOf } from "../data/statuses";
import { act } from "../play/act";
import { refOf } from "../play/figures";
import { warn } from "../play/words";
import type { Role } from "../rules/creature";
import { levelCaps, objectionToLevel } from "../rules/labyrinth/level-caps";
import type { Objection } from "../rules/table/refusal";

interface TokenDefaults {
  actorLink: boolean;
  disposition: CONST.TOKEN_DISPOSITIONS;
}

/** Foundry's default token is hostile and unlinked, which would put the party on the monsters' side. */
function tokenDefaults(role: Role): TokenDefaults {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return {
    actorLink: role === "character" || role === "retainer",
    disposition: role === "monster" ? HOSTILE : FRIENDLY,
  };
}

function objectionToUpdate(actor: Actor.Implementation, changed: object): Objection | null {
  const { getProperty } = foundry.utils;
  const level: unknown = getProperty(changed, "system.d20.level");
  const rises = typeof level === "number" && level > Number(getProperty(actor._source, "system.d20.level"));
  return (
    objectionToFigures(getProperty(changed, "system.d20") ?? {}) ??
    objectionToFigures(getProperty(changed, "system.formerly") ?? {}) ??
    (rises && inForce(actor, levelCaps) ? objectionToLevel(classTableOf(actor), level) : null)
  );
}

export class AffrayActor<out SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  is<Type extends Actor.SubType>(...types: Type[]): this is Actor.OfType<Type> {
    return (types as string[]).includes(this.type);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const role = this.is("npc") ? this.system.role : "character";
    const defaults = {
      ...tokenDefaults(role),
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      ...(role === "character" ? { sight: { enabled: true } } : {}),
    };
    // A copy or an import brings its own token settings, which win.
    const given = foundry.utils.deepClone(data.prototypeToken ?? {});
    this.updateSource({ prototypeToken: foundry.utils.mergeObject(defaults, given) as typeof defaults });
    // Foundry runs no `_preCreate` for the items that come inside it.
    const chassis = chassisOf(null);
    this.updateSource({ system: firstBlock(this.system as never, chassis) });
    for (const item of this.items) item.updateSource({ system: firstBlock(item.system as never, chassis) });
    return undefined;
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    const objection = objectionToUpdate(this, changed);
    if (objection) return warn(objection);
    // Hiring sets the token itself, and remembers how it was.
    if (!this.isToken && !foundry.utils.hasProperty(changed, "system.revision")) {
      const role = foundry.utils.getProperty(changed, "system.role") as Role | undefined;
      const renamed = changed.name && changed.name !== this.name && this.prototypeToken.name === this.name;
      const token = {
        ...(role && this.is("npc") && role !== this.system.role ? tokenDefaults(role) : {}),
        ...(renamed ? { name: changed.name } : {}),
      };
      if (!foundry.utils.isEmpty(token))
        foundry.utils.mergeObject(changed, { prototypeToken: token }, { overwrite: false });
    }
    return (await super._preUpdate(changed, options, user)) ?? undefined;
  }

  /** Hit points typed on a sheet or set by a macro have the same consequences as a blow. */
  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const byHand = !foundry.utils.hasProperty(changed, "system.revision");
    if (userId !== game.user.id || !byHand || !foundry.utils.hasProperty(changed, `system.${chassisOf(this)}.hp.value`))
      return;
    if (!this.is("character", "npc") || !this.system.profile || this.pack) return;
    const standing = ["up", "unconscious"].includes(lifeOf(this));
    if (standing === this.system.hp.value > 0) return;
    void act({ kind: "settle", who: [refOf(this)], after: standing ? "edit" : "raise" });
  }

  /** The token's hp bar is derived, so an entry there is turned into a blow, a cure or a new stored value. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "hp") return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    // An update would make a block of defaults, which would then pass for its stats.
    if (this.is("character", "npc") && !this.system.profile) {
      warn(this.system.readings.current.problem ?? { say: "noStats", who: refOf(this) });
      return undefined;
    }
    if (!isDelta) return this.update({ system: { [chassisOf(this)]: { hp: { value: Math.max(0, value) } } } });
    const effect = value < 0 ? "damage" : "healing";
    if (value !== 0) await act({ kind: "harm", who: [refOf(this)], effect, amount: Math.abs(value) });
    return this;
  }
}
