import type { SpellSlug } from "../src/rules/content/slugs";
import { knifeInTheDark } from "../src/rules/warbands/knife-in-the-dark";
import { doing, icon, item, noDice, type Fields, type ItemPlan } from "./plan";

/** What a spell of this level costs under the percentile chassis. */
function cost(level: number): Fields {
  return { mana: 10 * level, difficulty: 35 + 5 * level };
}

function spell(name: string, art: string, level: number, words: string, system: Fields): ItemPlan {
  return item("spell", name, icon("magic", art), words, { level, ...noDice(cost(level)), ...system });
}

function potion(name: string, art: string, words: string, system: Fields): ItemPlan {
  return item("gear", name, icon("magic", art), words, { consumable: true, magical: true, ...noDice(), ...system });
}

const HALVED = { save: "spells", onSave: "half" };

// prettier-ignore
const ARCANE = {
  "magic-missile": spell("Magic Missile", "missile-swarm", 1, "A dart of light strikes a creature within 150 ft, and never misses.", doing("damage", "1d6+1", 20, cost(1))),
  sleep: spell("Sleep", "night-sleep", 1, "Living creatures of up to 4+1 HD fall asleep, with no save. Roll 2d8 for the hit dice affected, and target the weakest first.", { status: "asleep" }),
  light: spell("Light", "sunbeams", 1, "Lights 15 ft around a point for an hour or more. Cast on a creature's eyes, it blinds.", { status: "blind", save: "spells" }),
  web: spell("Web", "spider-web", 2, "Sticky strands fill a 10 ft cube and hold whoever is in it. Fire clears them in two rounds.", { status: "paralysed" }),
  invisibility: spell("Invisibility", "invisible", 2, "One creature cannot be seen until it attacks or casts a spell.", { status: "invisible" }),
  "fire-ball": spell("Fire Ball", "fireball", 3, "Flame fills a sphere 40 ft across. It does 1d6 for each caster level, so raise the dice after level 5.", { ...doing("damage", "5d6", 70, cost(3)), ...HALVED }),
  "lightning-bolt": spell("Lightning Bolt", "focused-lightning", 3, "Strikes everyone along a 60 ft line. It does 1d6 for each caster level, so raise the dice after level 5.", { ...doing("damage", "5d6", 70, cost(3)), ...HALVED }),
  fly: spell("Fly", "feathered-wing", 3, "One creature flies at 120 ft a round, for about an hour.", { status: "fly" }),
};

// prettier-ignore
const DIVINE = {
  "cure-light-wounds": spell("Cure Light Wounds", "healing", 1, "A touch closes one creature's wounds.", doing("healing", "1d6+1", 20, cost(1))),
  "cause-light-wounds": spell("Cause Light Wounds", "bleeding-wound", 1, "A touch opens wounds. In melee, roll to hit first.", doing("damage", "1d6+1", 20, cost(1))),
  "cause-fear": spell("Cause Fear", "terror", 1, "One creature within 120 ft runs for two turns.", { status: "fleeing", save: "spells" }),
  "hold-person": spell("Hold Person", "frozen-body", 2, "Up to four people or humanoids cannot move for nine turns.", { status: "paralysed", save: "spells" }),
  "cure-serious-wounds": spell("Cure Serious Wounds", "health-increase", 4, "A touch knits flesh and bone.", doing("healing", "2d6+2", 40, cost(4))),
};

// prettier-ignore
const WARBANDS = {
  "fire-bolt": spell("Fire Bolt", "fire-ray", 1, "A streak of flame leaps from the hand to one foe.", doing("damage", "1d6+1", 20, { difficulty: 40, mana: 10 })),
  "healing-touch": spell("Healing Touch", "glowing-hands", 1, "Warmth flows from the caster's hands into a wound.", doing("healing", "2d6+2", 40, { difficulty: 50, mana: 15 })),
  "knife-in-the-dark": item("ability", "Knife in the Dark", icon("magic", "backstab"), "A talent: weapons do double damage to a foe who is unaware of the attack.", noDice({ mana: 0, difficulty: 0, talent: knifeInTheDark.id })),
};

// prettier-ignore
const POTIONS = {
  "potion-of-healing": potion("Potion of Healing", "health-potion", "It tastes of honey and iron.", doing("healing", "1d6+1", 20)),
  "potion-of-greater-healing": potion("Potion of Greater Healing", "heart-bottle", "Thick, red and still warm.", doing("healing", "3d6+3", 60)),
  "potion-of-invisibility": potion("Potion of Invisibility", "standing-potion", "The bottle looks empty. Its drinker is unseen until they attack.", { status: "invisible" }),
  "potion-of-flying": potion("Potion of Flying", "magic-potion", "Its drinker flies for about an hour. The cork is wired down.", { status: "fly" }),
  "sleeping-draught": potion("Sleeping Draught", "poison-bottle", "Hard to taste in strong wine.", { status: "asleep", save: "death", magical: false }),
  "wand-of-cold": potion("Wand of Cold", "crystal-wand", "Each charge freezes a cone 60 ft long.", { ...doing("damage", "6d6", 80), consumable: false, charges: 10, save: "wands", onSave: "half" }),
};

export const SPELLS: Record<SpellSlug, ItemPlan> = { ...ARCANE, ...DIVINE, ...WARBANDS, ...POTIONS };
export const SPELL_SHELVES = { Arcane: ARCANE, Divine: DIVINE, Warbands: WARBANDS, "Potions and wands": POTIONS };
