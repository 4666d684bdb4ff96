import { mapKeys } from "es-toolkit";
import type { ClassSlug, EquipmentSlug, SpellSlug } from "../src/rules/content/slugs";
import { heroSlug, type Post, type PresetId } from "../src/rules/content/starters";
import { actor, byAttributes, scoresOf, type Six } from "./actor";
import { CLASSES } from "./classes";
import { EQUIPMENT } from "./equipment";
import type { ActorPlan, Fields } from "./plan";
import { SPELLS } from "./spells";

type Slug = ClassSlug | EquipmentSlug | SpellSlug;
const ITEMS = { ...CLASSES, ...EQUIPMENT, ...SPELLS };

function hero(name: string, art: string, figures: Fields, kit: Slug[], words: string): ActorPlan {
  const items = [...kit, "backpack", "rations", "torches", "waterskin"] as const;
  return actor(
    "hero",
    name,
    art,
    words,
    { ...figures, gold: 10 },
    items.map((slug) => ITEMS[slug]),
  );
}

function d20(six: Six, max: number): Fields {
  return { d20: { scores: scoresOf(six), hp: { max } } };
}

function classDie(six: Six, max: number): Fields {
  return { classDie: { scores: scoresOf(six), hp: { max } } };
}

const FIGHTER: Slug[] = ["sword", "chain-mail", "shield", "rope"];
const CLERIC: Slug[] = ["mace", "chain-mail", "shield", "holy-symbol", "potion-of-healing"];
const THIEF: Slug[] = ["short-sword", "short-bow", "arrows", "leather-armour", "thieves-tools"];
const MAGE: Slug[] = ["dagger", "spell-book", "magic-missile", "sleep"];

// prettier-ignore
const PARTIES: Record<PresetId, Record<Post, ActorPlan>> = {
  agrimoor: {
    van: hero("Hadwin", "visored-helm", d20([16, 10, 14, 9, 10, 11], 11), ["agrimoorFighter", ...FIGHTER], "A gate guard who got curious about the road."),
    flank: hero("Sister Oda", "nun-face", d20([13, 9, 13, 10, 15, 12], 9), ["agrimoorCleric", ...CLERIC], "Collecting for a new roof."),
    scout: hero("Wren", "hood", d20([10, 16, 9, 12, 8, 14], 6), ["agrimoorThief", ...THIEF], "Left town a day ahead of the bailiff."),
    rear: hero("Ysolde", "witch-face", d20([8, 12, 10, 16, 11, 13], 6), ["agrimoorMage", ...MAGE], "Her master's book went missing when she did."),
  },
  labyrinth: {
    van: hero("Borin", "dwarf-face", d20([15, 9, 16, 10, 11, 8], 9), ["dwarf", ...FIGHTER, "crossbow", "bolts"], "Finds fault with every wall that he passes."),
    flank: hero("Brother Anselm", "monk-face", d20([13, 10, 12, 9, 16, 11], 6), ["cleric", ...CLERIC], "On a pilgrimage, by the long way."),
    scout: hero("Pim", "hood", d20([9, 17, 11, 12, 9, 13], 4), ["thief", ...THIEF], "Counts the party's money, unasked."),
    rear: hero("Malachy", "wizard-face", d20([7, 13, 10, 17, 12, 10], 4), ["magicUser", ...MAGE], "Has read a great deal about dungeons."),
  },
  warbands: {
    van: hero("Garrick", "barbute", byAttributes([75, 50, 70, 45, 50, 50], { melee: 30, endurance: 20, perception: 10 }), FIGHTER, "A sergeant without an army."),
    flank: hero("Sable", "cloak-dagger", byAttributes([35, 90, 45, 55, 55, 60], { melee: 15, stealth: 25, acrobatics: 20 }), ["rapier", "dagger", "leather-armour", "knife-in-the-dark"], "Prefers to be behind the enemy."),
    scout: hero("Fenn", "archer", byAttributes([45, 85, 50, 50, 65, 45], { ranged: 25, perception: 25, stealth: 10 }), ["short-bow", "arrows", "short-spear", "leather-armour"], "A forester, paid by the day."),
    rear: hero("Imre", "wizard-face", byAttributes([35, 45, 45, 75, 85, 55], { spellcasting: 35, perception: 15, melee: 10 }), ["staff", "cloth-armour", "fire-bolt", "healing-touch"], "Burns or mends, as the day requires."),
  },
  "south-house": {
    van: hero("Dame Petra", "swordwoman", d20([16, 13, 13, 10, 9, 12], 9), ["fighter", ...FIGHTER], "The third daughter of a poor knight."),
    flank: hero("Tobit", "monk-face", d20([12, 10, 14, 10, 15, 13], 7), ["cleric", ...CLERIC], "A bell-ringer with a strong arm."),
    scout: hero("Marigold", "hobbit-door", d20([10, 16, 12, 11, 10, 14], 6), ["halfling", "short-sword", "sling", "sling-stones", "leather-armour"], "Came along to see that everyone eats."),
    rear: hero("Ellisar", "elf-helmet", d20([13, 14, 9, 15, 10, 11], 6), ["elf", "sword", "leather-armour", "spell-book", "magic-missile"], "Remembers this place when it had a roof."),
  },
  asu: {
    van: hero("Ragna", "swordwoman", classDie([16, 10, 14, 9, 10, 11], 9), ["asu-fighter", "two-handed-sword", "chain-mail", "rope"], "Has never seen the use of a shield."),
    flank: hero("Corvin", "visored-helm", classDie([14, 12, 13, 10, 12, 9], 8), ["asu-fighter", ...FIGHTER], "Has never been seen without one."),
    scout: hero("Jinx", "hood", classDie([10, 16, 10, 12, 9, 14], 6), ["asu-rogue", ...THIEF], "Owes money in three languages."),
    rear: hero("Old Quill", "wizard-face", classDie([8, 11, 10, 16, 14, 12], 5), ["asu-sage", "staff", "magic-missile", "potion-of-healing"], "Is writing all of this down."),
  },
};

export function partyFor(preset: PresetId): Record<string, ActorPlan> {
  return mapKeys(PARTIES[preset], (_hero, post) => heroSlug(preset, post));
}
