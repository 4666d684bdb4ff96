import type { Profile } from "../../rules/creature";
import { block } from "../fields";
import { actorFields, d20Fields, prepareActor, type Nature, type Prepared } from "./actor-model";

function characterFields() {
  return { d20: block(d20Fields()), ...actorFields() };
}

const NATURE: Nature = { role: "character", morale: null, hitDice: null, saveAs: null, alwaysHit: false };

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
    Object.assign(this, prepareActor(this.parent, this.d20, NATURE));
  }
}
