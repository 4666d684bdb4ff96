import { actor, byAttributes, type Six } from "./actor";
import { EQUIPMENT as KIT } from "./equipment";
import { icon, item, type ActorPlan, type Fields, type ItemPlan } from "./plan";
import { SPELLS } from "./spells";

function strike(name: string, art: string, damage: number, finesse = false): ItemPlan {
  return item("weapon", name, icon("foe", art), "", { percentile: { damage: String(damage), finesse } });
}

function foe(
  name: string,
  art: string,
  six: Six,
  training: Fields,
  items: ItemPlan[],
  words: string,
  more?: Fields,
): ActorPlan {
  return actor("foe", name, art, words, byAttributes(six, training, more), items);
}

// prettier-ignore
export const WARBANDS_FOES = {
  brigand: foe("Brigand", "hooded-assassin", [40, 40, 30, 30, 40, 30], { melee: 40, acrobatics: 10 }, [KIT.sword, KIT["leather-armour"]], "A deserter who kept the sword.", { hp: { max: 80 } }),
  "brigand-archer": foe("Brigand Archer", "bowman", [30, 50, 30, 30, 40, 30], { ranged: 30, stealth: 20 }, [KIT["short-bow"], KIT.arrows, KIT.dagger, KIT["cloth-armour"]], "A poacher who has moved on to larger game.", { hp: { max: 60 } }),
  "brigand-captain": foe("Brigand Captain", "barbute", [60, 50, 50, 40, 40, 50], { melee: 40, endurance: 10, perception: 10 }, [KIT.sword, KIT["chain-mail"]], "Takes the first share and the last watch.", { printed: { difficulty: 55 } }),
  cutthroat: foe("Cutthroat", "cloak-dagger", [30, 70, 30, 40, 40, 30], { melee: 20, stealth: 40, acrobatics: 20 }, [KIT.dagger, KIT["cloth-armour"], SPELLS["knife-in-the-dark"]], "Has never been in a fair fight, and does not mean to start."),
  "hedge-warlock": foe("Hedge Warlock", "warlock-hood", [20, 40, 30, 70, 50, 40], { spellcasting: 30, melee: 20 }, [KIT.staff, KIT["cloth-armour"], SPELLS["fire-bolt"]], "Knows one spell, and is proud of it.", { castsWith: "int" }),
  "black-knight": foe("Black Knight", "black-knight-helm", [75, 40, 70, 40, 40, 50], { melee: 40, endurance: 30 }, [KIT["two-handed-sword"], KIT["plate-mail"]], "Holds a bridge against all comers.", { printed: { difficulty: 50, speed: 25 } }),
  "war-hound": foe("War Hound", "hound", [35, 60, 25, 10, 50, 20], { melee: 25, perception: 40, acrobatics: 10 }, [strike("Bite", "fangs", 10, true)], "Trained to go for the sword arm.", { hp: { max: 60 } }),
  "cave-bear": foe("Cave Bear", "bear-head", [90, 30, 80, 10, 40, 10], { melee: 10, endurance: 20 }, [strike("Maul", "claw-slashes", 20)], "It was here first.", { printed: { dr: 5, difficulty: 35 } }),
  "restless-dead": foe("Restless Dead", "shambling-zombie", [45, 20, 30, 5, 10, 5], { melee: 30 }, [strike("Grasp", "fist", 10)], "A soldier of some older war, who neither dodges nor braces.", { reaction: "none", printed: { difficulty: 30, speed: 20 } }),
  "marsh-troll": foe("Marsh Troll", "troll", [100, 30, 100, 20, 30, 10], { melee: 10, endurance: 10 }, [strike("Tree limb", "wood-club", 25)], "A match for a whole warband.", { printed: { dr: 10, difficulty: 35 } }),
};
