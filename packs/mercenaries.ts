import { troopMorale, type Troop } from "../src/rules/agrimoor/mercenary-morale";
import type { EquipmentSlug } from "../src/rules/content/slugs";
import { actor, byAttributes, byHitDice } from "./actor";
import { EQUIPMENT } from "./equipment";
import type { ActorPlan } from "./plan";

const TRAINING = { none: 0, militia: 20, horde: 25, trained: 35 };

/** Its written morale is its troop's, for rule sets that have no troop types. */
function mercenary(
  name: string,
  art: string,
  [ac, speed]: [number, number],
  kind: Partial<Troop>,
  kit: EquipmentSlug[],
  words: string,
): ActorPlan {
  const troop: Troop = { type: "trained", mounted: false, elite: false, fanatic: false, conditions: 0, ...kind };
  const [hitDice, saveAs] = troop.type === "militia" ? ["1/2", "NH"] : ["1", "F1"];
  const skill = TRAINING[troop.type] + (troop.elite ? 10 : 0);
  const system = {
    ...byHitDice([hitDice, ac, speed, saveAs, troopMorale(troop)?.score ?? 7]),
    ...byAttributes([45, 45, 35, 30, 30, 30], { melee: skill, ranged: skill }, { printed: { speed } }),
    role: "mercenary",
    troop,
  };
  return actor(
    "ally",
    name,
    art,
    words,
    system,
    kit.map((slug) => EQUIPMENT[slug]),
  );
}

// prettier-ignore
export const MERCENARIES = {
  "peasant-levy": mercenary("Peasant Levy", "farmer", [10, 40], { type: "militia" }, ["spear"], "Wants to be home for the harvest."),
  "hill-raider": mercenary("Hill Raider", "viking-head", [13, 30], { type: "horde" }, ["hand-axe", "leather-armour", "shield"], "Fights for a share of the plunder."),
  "light-foot": mercenary("Light Foot", "pikeman", [13, 30], {}, ["sword", "leather-armour", "shield"], "Marches far and complains throughout."),
  "heavy-foot": mercenary("Heavy Foot", "guards", [15, 20], {}, ["sword", "chain-mail", "shield"], "Paid to stand in a line and stay there."),
  archer: mercenary("Archer", "archer", [12, 30], {}, ["short-bow", "arrows", "short-sword", "leather-armour"], "Expects someone else to stand in front."),
  crossbowman: mercenary("Crossbowman", "crossbow", [14, 20], {}, ["crossbow", "bolts", "dagger", "chain-mail"], "Slow to shoot and hard to shift."),
  "light-horse": mercenary("Light Horse", "cavalry", [12, 80], { mounted: true }, ["lance", "leather-armour"], "A scout and a pursuer. The speed is the horse's."),
  "heavy-horse": mercenary("Heavy Horse", "mounted-knight", [16, 40], { mounted: true, elite: true }, ["lance", "sword", "plate-mail"], "Costly, and knows it. The speed is the horse's."),
  zealot: mercenary("Zealot", "hooded-figure", [10, 40], { type: "horde", fanatic: true }, ["mace"], "Needs no pay, only a cause."),
};
