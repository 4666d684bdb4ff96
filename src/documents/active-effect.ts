export class AffrayActiveEffect extends ActiveEffect {
  /** An item that can be equipped lends its effects only while it is. */
  override get isSuppressed(): boolean {
    const item = this.parent;
    const stowed = item instanceof Item && item.is("weapon", "armour", "gear") && !item.system.equipped;
    return stowed || super.isSuppressed;
  }
}
