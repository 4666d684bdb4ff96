import { DIE_CLASSES, type DieClassId } from "../src/rules/asu/classes";
import type { ClassSlug } from "../src/rules/content/slugs";
import { CLASS_TABLES, type ClassTableId } from "../src/rules/d20/class-tables";
import { NORMAL_HUMAN } from "../src/rules/d20/classes";
import { icon, item, type ItemPlan } from "./plan";

function tabled(id: ClassTableId, name: string, art: string, words: string): ItemPlan {
  return item("class", name, icon("hero", art), words, { d20: CLASS_TABLES[id] });
}

function byDie(id: DieClassId, name: string, art: string, words: string): ItemPlan {
  return item("class", name, icon("hero", art), words, { classDie: DIE_CLASSES[id] });
}

// prettier-ignore
const BX = {
  fighter: tabled("fighter", "Fighter", "visored-helm", "Uses any weapon and any armour. Prime requisite: STR."),
  cleric: tabled("cleric", "Cleric", "holy-symbol", "An armoured priest with blunt weapons, and spells from level 2. Prime requisite: WIS."),
  thief: tabled("thief", "Thief", "hood", "Climbs, sneaks and opens locks, in nothing heavier than leather. Prime requisite: DEX."),
  magicUser: tabled("magicUser", "Magic-user", "wizard-face", "Carries a dagger and a book of spells, and wears no armour. Prime requisite: INT."),
  dwarf: tabled("dwarf", "Dwarf", "dwarf-face", "A stout fighter with fine saves, who rises to level 12. Prime requisite: STR."),
  elf: tabled("elf", "Elf", "woman-elf-face", "Fights in armour and casts spells, and rises slowly to level 10. Prime requisites: INT and STR."),
  halfling: tabled("halfling", "Halfling", "hobbit-door", "Small, lucky and hard to spot. Rises to level 8. Prime requisites: DEX and STR."),
  normalHuman: item("class", "Normal human", icon("hero", "farmer"), "Someone who has not yet taken up adventuring.", {
    d20: { hitDie: 4, hpAfterNine: 0, cap: 1, levels: [NORMAL_HUMAN] },
  }),
};

// prettier-ignore
const AGRIMOOR = {
  agrimoorFighter: tabled("agrimoorFighter", "Fighter", "visored-helm", "Agrimoor's fighter: a d10 for hit points, and all 10 at level 1."),
  agrimoorCleric: tabled("agrimoorCleric", "Cleric", "holy-symbol", "Agrimoor's cleric: a d8 for hit points, and spells from level 2."),
  agrimoorThief: tabled("agrimoorThief", "Thief", "hood", "Agrimoor's thief: a d6 for hit points, and the quickest to gain levels."),
  agrimoorMage: tabled("agrimoorMage", "Mage", "wizard-face", "Agrimoor's mage: a d6 for hit points, and spells from level 1."),
};

// prettier-ignore
const ASU = {
  "asu-fighter": byDie("fighter", "Fighter", "visored-helm", "Rolls a d10 for initiative, damage and hit points. Armour counts up to AC 16."),
  "asu-rogue": byDie("rogue", "Rogue", "hood", "Rolls a d8 for initiative, damage and hit points. Armour counts up to AC 14."),
  "asu-sage": byDie("sage", "Sage", "wizard-face", "Rolls a d6 for initiative, damage and hit points. Armour counts up to AC 12."),
};

export const CLASSES: Record<ClassSlug, ItemPlan> = { ...BX, ...AGRIMOOR, ...ASU };
export const CLASS_SHELVES = { "B/X": BX, Agrimoor: AGRIMOOR, ASU };
