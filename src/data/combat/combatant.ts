import { flag, list, text, whole, wholeOrBlank } from "../fields";

function combatantFields() {
  return {
    /** Blank while it follows the token's disposition. */
    side: text(),
    alert: flag(),
    ambusher: flag(),
    nerve: whole(0, { min: 0 }),
    broken: flag(),
    facing: wholeOrBlank({ min: 0, max: 360 }),
    reacted: flag(),
    deeds: list(text()),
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
