import { flag, text, whole } from "../fields";

function combatantFields() {
  return {
    /** Blank while it follows the token's disposition. */
    side: text(),
    alert: flag(),
    nerve: whole(0, { min: 0 }),
    broken: flag(),
  };
}

export class CombatantModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof combatantFields>,
  Combatant.Implementation
> {
  static override defineSchema(): ReturnType<typeof combatantFields> {
    return combatantFields();
  }
}
