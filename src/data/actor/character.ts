import type { Profile } from "../../rules/creature";
import { d20Fields } from "../chassis/d20";
import { groupOrBlank } from "../fields";
import { actorFields } from "./actor-model";
import { hitDiceFields, moraleFields } from "./npc-fields";
import { Readings, type Reading } from "./readings";

function characterFields() {
  return {
    d20: groupOrBlank(d20Fields()),
    /** What it had as an NPC, if it was promoted. Its hit dice still count until it takes a class. */
    formerly: groupOrBlank({ ...hitDiceFields(), ...moraleFields() }),
    ...actorFields(),
  };
}

export class CharacterModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof characterFields>,
  Actor.Implementation
> {
  declare readings: Readings;

  static override defineSchema(): ReturnType<typeof characterFields> {
    return characterFields();
  }

  override prepareDerivedData(): void {
    this.readings = new Readings(this.parent);
  }

  get profile(): Profile | null {
    return this.readings.current.profile;
  }

  /** For token bars. */
  get hp(): Reading["hp"] {
    return this.readings.current.hp;
  }
}
