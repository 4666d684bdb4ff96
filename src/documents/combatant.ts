export class AffrayCombatant<out SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** The rules mark death with a status alone, which spares a write for each creature that falls. */
  override get isDefeated(): boolean {
    return super.isDefeated || Boolean(this.actor?.statuses.has("dead"));
  }
}
