import type { Profile } from "../../rules/creature";
import { block, groupOrBlank } from "../fields";
import { actorFields, d20Fields, prepareActor, type Prepared } from "./actor-model";
import { hitDiceFields, moraleFields, objectionToFigures, readFigures } from "./npc-fields";

function characterFields() {
  return {
    d20: block(d20Fields()),
    /** What it had as an NPC, if it was promoted. Its hit dice still count until it takes a class. */
    formerly: groupOrBlank({ ...hitDiceFields(), ...moraleFields() }),
    ...actorFields(),
  };
}

export class CharacterModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof characterFields>,
  Actor.Implementation
> {
  declare profile: Profile | null;
  declare hp: Prepared["hp"];

  static override defineSchema(): ReturnType<typeof characterFields> {
    return characterFields();
  }

  override prepareDerivedData(): void {
    const figures = readFigures(this.formerly && !objectionToFigures(this.formerly) ? this.formerly : null);
    Object.assign(this, prepareActor(this.parent, this.d20, { role: "character", morale: () => null, ...figures }));
  }
}
