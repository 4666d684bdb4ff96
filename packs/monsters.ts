import type { EquipmentSlug } from "../src/rules/content/slugs";
import { actor, byHitDice, type StatLine } from "./actor";
import { EQUIPMENT } from "./equipment";
import { icon, item, type ActorPlan, type Fields, type ItemPlan } from "./plan";

function strike(name: string, art: string, damage: string, attacks = 1, system: Fields = {}): ItemPlan {
  return item("weapon", name, icon("foe", art), "", { d20: { damage }, classDie: { damage }, attacks, ...system });
}

const bite = (damage: string, attacks = 1): ItemPlan => strike("Bite", "fangs", damage, attacks);
const claws = (damage: string, attacks = 2): ItemPlan => strike("Claw", "claw-slashes", damage, attacks);
const club = (damage: string): ItemPlan => strike("Great club", "wood-club", damage);

function power(name: string, art: string, words: string, system: Fields, formula?: string): ItemPlan {
  const block = formula ? { formula } : {};
  const effect = formula ? "damage" : "none";
  return item("ability", name, icon("foe", art), words, { effect, d20: block, classDie: block, ...system });
}

function venom(words: string): ItemPlan {
  return power("Venom", "poison-bottle", `After a hit. ${words}`, { status: "poison", save: "death" });
}

function stiffens(name: string, words: string): ItemPlan {
  return power(name, "frozen-body", words, { status: "paralysed", save: "paralysis" });
}

function breath(name: string, shape: string, formula: string): ItemPlan {
  const words = `${shape}, three times a day. The damage is the dragon's hit points at the time: this figure is for an average one, unhurt.`;
  return power(name, "fire-breath", words, { save: "breath", onSave: "half" }, formula);
}

function monster(
  name: string,
  art: string,
  line: StatLine,
  arms: readonly (ItemPlan | EquipmentSlug)[],
  words: string,
  { pace, ...system }: Fields & { readonly pace?: "first" | "last" } = {},
): ActorPlan {
  const items = arms.map((one) => (typeof one === "string" ? EQUIPMENT[one] : one));
  return actor("foe", name, art, words, { ...byHitDice(line, pace), ...system }, items);
}

// prettier-ignore
export const FOLK = {
  bandit: monster("Bandit", "hooded-assassin", ["1", 13, 40, "T1", 8], ["short-sword", "short-bow", "arrows"], "Would sooner take a toll than a wound."),
  berserker: monster("Berserker", "barbarian", ["1+1*", 12, 40, "F1", 12], ["battle-axe"], "Never gives ground. Add 2 to hit against people and humanoids."),
  acolyte: monster("Acolyte", "cultist", ["1", 17, 20, "C1", 7], ["mace"], "A junior priest in borrowed plate, on an errand for the temple."),
  kobold: monster("Kobold", "imp", ["1/2", 12, 20, "NH", 6], [strike("Little spear", "stone-spear", "1d4")], "Small, scaly and fond of an ambush."),
  goblin: monster("Goblin", "goblin-head", ["1-1", 13, 20, "NH", 7], ["spear"], "Brave in a crowd and in the dark. Take 1 from its attacks in daylight."),
  orc: monster("Orc", "orc-head", ["1", 13, 40, "F1", 6], ["short-sword"], "Its morale is 8 while its leader stands. Take 1 from its attacks in daylight."),
  hobgoblin: monster("Hobgoblin", "goblin", ["1+1", 13, 30, "F1", 8], ["sword"], "A tall goblin that drills, keeps watch and does not mind the sun."),
  gnoll: monster("Gnoll", "hyena-head", ["2", 14, 30, "F2", 8], [strike("Flail", "flail", "2d4")], "A hyena-headed raider that lets others do the work."),
  lizardman: monster("Lizard Man", "lizardman", ["2+1", 14, 20, "F2", 12], [strike("Barbed spear", "barbed-spear", "1d6+1")], "Hunts from the reeds, and swims at 40 ft a round."),
  troglodyte: monster("Troglodyte", "troglodyte", ["2*", 14, 40, "F2", 9], [claws("1d4"), bite("1d4")], "Takes the colour of the rock, and surprises on 1 to 4. Anyone in melee with it saves against poison or takes 2 from attacks for the stench."),
  bugbear: monster("Bugbear", "brute", ["3+1", 14, 30, "F3", 9], [strike("Spiked club", "spiked-mace", "2d4")], "Huge, hairy and very quiet. It surprises on 1 to 3."),
  ogre: monster("Ogre", "ogre", ["4+1", 14, 30, "F4", 10], [club("1d10")], "Carries all that it owns in a sack, and has room for more."),
  troll: monster("Troll", "troll", ["6+3*", 15, 40, "F6", 10], [claws("1d6"), bite("1d10")], "From the third round after a wound it heals 3 hp a round, except harm from fire or acid."),
  "hill-giant": monster("Hill Giant", "giant", ["8", 15, 40, "F8", 8], [club("2d8")], "Twelve feet of appetite, dressed in sheepskins."),
};

// prettier-ignore
export const UNDEAD = {
  skeleton: monster("Skeleton", "skeleton", ["1", 12, 20, "F1", 12], ["short-sword"], "Still keeping its last order. Sleep and charms do nothing to it.", { immunities: ["arrows"] }),
  zombie: monster("Zombie", "shambling-zombie", ["2", 11, 20, "F1", 12], [strike("Fists", "fist", "1d8")], "Always strikes last. Sleep and charms do nothing to it.", { pace: "last" }),
  ghoul: monster("Ghoul", "half-dead", ["2*", 13, 30, "F2", 9], [claws("1d3"), bite("1d3"), stiffens("Paralysing touch", "After a hit, for 2d4 turns. Elves are immune.")], "It robs graves, and does not always wait for them to be filled."),
  wight: monster("Wight", "crowned-skull", ["3*", 14, 30, "F3", 12], [strike("Draining touch", "death-zone", "1")], "Its touch drains a level, which matters more than the scratch. Only silver or magic harms it."),
  wraith: monster("Wraith", "floating-ghost", ["4**", 16, 40, "F4", 12], [strike("Draining touch", "death-zone", "1d6")], "A cold shape that flies at 80 ft a round. Its touch drains a level. Only magic harms it fully; silver does half."),
  mummy: monster("Mummy", "mummy-head", ["5+1*", 16, 20, "F5", 12], [strike("Rotting touch", "fist", "1d12"), stiffens("Dread", "On first sight, until it attacks or leaves.")], "Its wounds fester, and no spell heals them. Only fire or magic harms it, and by half."),
  spectre: monster("Spectre", "spectre", ["6**", 17, 50, "F6", 11], [strike("Draining touch", "death-zone", "1d8")], "Flies at 100 ft a round. Its touch drains two levels. Only magic harms it."),
};

// prettier-ignore
export const BEASTS = {
  "giant-rat": monster("Giant Rat", "rat", ["1/2", 12, 40, "F1", 8], [bite("1d3")], "As long as a dog, and afraid of fire. One bite in twenty carries disease."),
  "giant-bat": monster("Giant Bat", "bat", ["2", 13, 60, "F1", 8], [bite("1d4")], "Its speed is in flight. It finds its way by ear.", { pace: "first" }),
  "giant-centipede": monster("Giant Centipede", "centipede", ["1/2", 10, 20, "NH", 7], [bite("1"), venom("The victim is sick for ten days, at half speed.")], "A foot long, and under every damp stone."),
  "fire-beetle": monster("Fire Beetle", "scarab-beetle", ["1+2", 15, 40, "F1", 7], [bite("2d4")], "Three glands on its body glow for days after it dies."),
  "crab-spider": monster("Crab Spider", "long-legged-spider", ["2*", 12, 40, "F1", 7], [bite("1d8"), venom("Add 2 to the save. A failure kills in 1d4 turns.")], "Drops from the ceiling, and surprises on 1 to 4."),
  "pit-viper": monster("Pit Viper", "snake", ["2*", 13, 30, "F1", 7], [bite("1d4"), venom("A failed save kills.")], "Feels warmth in the dark, and always strikes first.", { pace: "first" }),
  "giant-scorpion": monster("Giant Scorpion", "scorpion", ["4*", 17, 50, "F2", 11], [claws("1d10"), strike("Sting", "scorpion-tail", "1d4"), venom("A failed save against the sting kills.")], "Add 2 to its sting once a claw has hit."),
  wolf: monster("Wolf", "wolf-head", ["2+2", 12, 60, "F1", 6], [bite("1d6")], "Its morale is 8 in a pack of four or more."),
  "dire-wolf": monster("Dire Wolf", "direwolf", ["4+1", 13, 50, "F2", 8], [bite("2d4")], "Big enough for a goblin to ride."),
  boar: monster("Boar", "boar", ["3", 12, 50, "F2", 9], [strike("Tusks", "boar-tusks", "2d4")], "Short of sight and of temper."),
  "black-bear": monster("Black Bear", "bear-head", ["4", 13, 40, "F2", 7], [claws("1d3"), bite("1d6"), power("Hug", "bear-head", "When both claws hit one victim.", {}, "2d8")], "Mostly it wants the rations."),
};

// prettier-ignore
export const MARVELS = {
  harpy: monster("Harpy", "harpy", ["3*", 12, 20, "F3", 7], [claws("1d4"), "short-sword"], "Flies at 50 ft a round. Whoever hears its song saves against spells or walks towards it. Add 2 to its saves."),
  gargoyle: monster("Gargoyle", "gargoyle", ["4", 14, 30, "F8", 11], [claws("1d3"), bite("1d6"), strike("Horn", "bull-horns", "1d4")], "Passes for a carving, and flies at 50 ft a round. Only magic harms it."),
  werewolf: monster("Werewolf", "werewolf", ["4*", 14, 60, "F4", 8], [bite("2d4")], "Only silver or magic harms it in wolf shape. Whoever loses half their hit points to it takes the curse."),
  medusa: monster("Medusa", "medusa-head", ["4**", 11, 30, "F4", 8], [strike("Snakes", "snake", "1d6"), venom("A failed save kills in a turn."), stiffens("Gaze", "Whoever looks at her turns to stone.")], "Her garden is full of very lifelike statues. Add 2 to her saves against spells."),
  griffon: monster("Griffon", "griffin-symbol", ["7", 14, 40, "F4", 8], [claws("1d4"), bite("2d8")], "Flies at 120 ft a round, and cannot resist a horse."),
  minotaur: monster("Minotaur", "minotaur", ["6", 13, 40, "F6", 12], [strike("Gore", "bull-horns", "1d6"), bite("1d6")], "Knows every turn of its maze, and follows as long as it can see you."),
  hydra: monster("Hydra", "hydra", ["5", 14, 40, "F5", 9], [bite("1d10", 5)], "Five heads. Each fifth of its hit points that it loses stops one of them biting."),
  "white-dragon": monster("White Dragon", "spiked-dragon-head", ["6**", 16, 30, "F6", 8], [claws("1d4"), bite("2d8"), breath("Freezing breath", "A cone 80 ft long", "27")], "Flies at 80 ft a round. Cold does not harm it."),
  "red-dragon": monster("Red Dragon", "dragon-head", ["10**", 20, 30, "F10", 10], [claws("1d8"), bite("4d8"), breath("Fiery breath", "A cone 90 ft long", "45")], "Flies at 80 ft a round, and knows its hoard to the coin. Fire does not harm it."),
};
