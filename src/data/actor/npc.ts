import { mercenaryMorale, troopMorale } from "../../rules/agrimoor/mercenary-morale";
import { NPC_ROLES, type Profile } from "../../rules/creature";
import { monsterXp, type HitDice } from "../../rules/d20/hit-dice";
import type { Objection } from "../../rules/table/refusal";
import { block, choice } from "../fields";
import { actorFields, d20Fields, prepareActor, type Prepared } from "./actor-model";
import { inForce } from "./in-force";
import { hitDiceFields, moraleFields, objectionToFigures, readFigures } from "./npc-fields";

function npcFields() {
  return {
    d20: block({ ...d20Fields(), ...hitDiceFields() }),
    role: choice(NPC_ROLES),
    ...moraleFields(),
    ...actorFields(),
  };
}

export class NpcModel extends foundry.abstract.TypeDataModel<ReturnType<typeof npcFields>, Actor.Implementation> {
  declare profile: Profile | null;
  declare hp: Prepared["hp"];
  declare hitDice: HitDice | null;
  /** The experience that it is worth. */
  declare award: number;
  /** Why it has no profile, when imported data or an effect has left its figures unreadable. */
  declare problem: Objection | null;

  static override defineSchema(): ReturnType<typeof npcFields> {
    return npcFields();
  }

  override prepareDerivedData(): void {
    this.problem = this.d20 ? objectionToFigures(this.d20) : null;
    const d20 = this.problem ? null : this.d20;
    const figures = readFigures(d20);
    const morale = (): number | null => (this.isTroop ? troopMorale(this.troop)?.score : null) ?? this.morale;
    this.hitDice = figures.hitDice;
    this.award = d20?.award ?? (figures.hitDice ? monsterXp(figures.hitDice) : 0);
    Object.assign(this, prepareActor(this.parent, d20, { role: this.role, morale, ...figures }));
  }

  /** Whether its morale may be built from a troop type. */
  get isTroop(): boolean {
    return this.role === "mercenary" && inForce(this.parent, mercenaryMorale);
  }
}
