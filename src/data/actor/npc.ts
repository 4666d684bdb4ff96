import { mercenaryMorale, troopMorale } from "../../rules/agrimoor/mercenary-morale";
import { NPC_ROLES, type Profile } from "../../rules/creature";
import { monsterXp, type HitDice } from "../../rules/d20/hit-dice";
import { classDieHitDice } from "../chassis/class-die";
import { d20Fields } from "../chassis/d20";
import { choice, groupOrBlank } from "../fields";
import { actorFields } from "./actor-model";
import { inForce } from "./in-force";
import { hitDiceFields, moraleFields, readFigures } from "./npc-fields";
import { Readings, type Reading } from "./readings";

function npcFields() {
  return {
    d20: groupOrBlank({ ...d20Fields(), ...hitDiceFields() }),
    role: choice(NPC_ROLES),
    ...moraleFields(),
    ...actorFields(),
  };
}

export class NpcModel extends foundry.abstract.TypeDataModel<ReturnType<typeof npcFields>, Actor.Implementation> {
  declare readings: Readings;

  static override defineSchema(): ReturnType<typeof npcFields> {
    return npcFields();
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

  get moraleNow(): number | null {
    return (this.isTroop ? troopMorale(this.troop)?.score : null) ?? this.morale;
  }

  /** What it rolls for hit points under its chassis. Null where they are not rolled, or cannot be read. */
  get hitDice(): HitDice | null {
    const { chassis, profile } = this.readings.current;
    if (!profile || chassis === "percentile") return null;
    return chassis === "d20" ? readFigures(this.d20).hitDice : classDieHitDice(this.parent as Actor.OfType<"npc">);
  }

  /** The experience that it is worth. */
  get award(): number {
    if (!this.hitDice) return 0;
    const own = this.readings.current.chassis === "classDie" ? this.classDie?.award : null;
    return own ?? this.d20?.award ?? monsterXp(this.hitDice);
  }

  /** Whether its morale may be built from a troop type. */
  get isTroop(): boolean {
    return this.role === "mercenary" && inForce(this.parent, mercenaryMorale);
  }
}
