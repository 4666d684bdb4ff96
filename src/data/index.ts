import { CharacterModel } from "./actor/character";
import { NpcModel } from "./actor/npc";
import { CardModel } from "./chat/card";
import { RequestModel } from "./chat/request";
import { CombatModel } from "./combat/combat";
import { CombatantModel } from "./combat/combatant";
import { AbilityModel } from "./item/ability";
import { ArmourModel } from "./item/armour";
import { ClassModel } from "./item/class";
import { GearModel } from "./item/gear";
import { SpellModel } from "./item/spell";
import { WeaponModel } from "./item/weapon";
import { TerrainModel } from "./region/terrain";

export const dataModels = {
  Actor: { character: CharacterModel, npc: NpcModel },
  Item: {
    weapon: WeaponModel,
    armour: ArmourModel,
    gear: GearModel,
    spell: SpellModel,
    ability: AbilityModel,
    class: ClassModel,
  },
  // The tracker creates these two without a type, which makes them `base`.
  Combat: { base: CombatModel },
  Combatant: { base: CombatantModel },
  ChatMessage: { card: CardModel, request: RequestModel },
  RegionBehavior: { terrain: TerrainModel },
};
