import type { ArmourSlug, EquipmentSlug, GearSlug, WeaponSlug } from "../src/rules/content/slugs";
import { doing, icon, item, noDice, type Fields, type ItemPlan } from "./plan";

type Traits = Fields & { readonly twoHanded?: boolean; readonly finesse?: boolean; readonly plus?: number };

/** `flat` is its damage under the percentile chassis, where a face of the d20 is worth 5. */
function weapon(name: string, art: string, damage: string, flat: number, words: string, traits: Traits = {}): ItemPlan {
  const { twoHanded = false, finesse = false, plus = 0, ...system } = traits;
  const dice = { damage, attackBonus: plus, damageBonus: plus };
  return item("weapon", name, icon(plus ? "magic" : "kit", art), words, {
    d20: dice,
    classDie: { ...dice, twoHanded },
    percentile: { damage: String(flat), attackBonus: 5 * plus, damageBonus: 3 * plus, finesse },
    ...system,
  });
}

function thrown(short: number, medium: number, long: number): Fields {
  return { use: "thrown", range: { short, medium, long } };
}

function shoots(ammunition: string, short: number, medium: number, long: number): Fields {
  return { use: "missile", range: { short, medium, long }, ammunition };
}

// prettier-ignore
const WEAPONS: Record<WeaponSlug, ItemPlan> = {
  "battle-axe": weapon("Battle axe", "battle-axe", "1d8", 17, "A broad blade on a long haft.", { twoHanded: true }),
  club: weapon("Club", "wood-club", "1d4", 8, "A stout length of wood.", { tags: ["blunt"] }),
  crossbow: weapon("Crossbow", "crossbow", "1d6", 15, "Slow to load, and far-reaching.", { ...shoots("Bolts", 80, 160, 240), crossbow: true, tags: ["arrows"] }),
  dagger: weapon("Dagger", "plain-dagger", "1d4", 8, "Easy to hide, and balanced for throwing.", { ...thrown(10, 20, 30), finesse: true }),
  "ego-sword": weapon("Widow's Counsel", "relic-blade", "1d8", 15, "A sword +1 with a will of its own. It has outlived nine owners, and compares the tenth with each of them.", {
    plus: 1, tags: ["magic"], ego: { score: 4, drawback: "It drags at the wrist of anyone whom it thinks unworthy.", penalty: 2 },
  }),
  "hand-axe": weapon("Hand axe", "hatchet", "1d6", 12, "For firewood, doors and goblins.", thrown(10, 20, 30)),
  javelin: weapon("Javelin", "thrown-spear", "1d4", 10, "A light spear made to be thrown.", thrown(30, 60, 90)),
  lance: weapon("Lance", "mounted-knight", "1d6", 15, "Couched under the arm, from the saddle."),
  "long-bow": weapon("Long bow", "high-shot", "1d6", 14, "As tall as its archer.", { ...shoots("Arrows", 70, 140, 210), tags: ["arrows"] }),
  mace: weapon("Mace", "flanged-mace", "1d6", 13, "An iron head that dents helmets.", { tags: ["blunt"] }),
  "pole-arm": weapon("Pole arm", "halberd", "1d10", 19, "A blade and a hook on seven feet of ash.", { twoHanded: true }),
  rapier: weapon("Rapier", "piercing-sword", "1d6", 12, "A slim blade that rewards a quick hand.", { finesse: true }),
  "short-bow": weapon("Short bow", "pocket-bow", "1d6", 12, "Small enough to draw in a corridor.", { ...shoots("Arrows", 50, 100, 150), tags: ["arrows"] }),
  "short-spear": weapon("Short spear", "stone-spear", "1d6", 10, "A stabbing spear for close work.", { finesse: true }),
  "short-sword": weapon("Short sword", "gladius", "1d6", 12, "Two feet of steel, for a press of bodies."),
  "silver-dagger": weapon("Silver dagger", "sacrificial-dagger", "1d4", 8, "For things that steel will not cut.", { ...thrown(10, 20, 30), finesse: true, tags: ["silver"] }),
  sling: weapon("Sling", "sling", "1d4", 8, "A pouch and two cords.", { ...shoots("Sling stones", 40, 80, 160), tags: ["blunt"] }),
  spear: weapon("Spear", "barbed-spear", "1d6", 12, "Thrust, thrown, or set against a charge.", thrown(20, 40, 60)),
  staff: weapon("Staff", "bo", "1d4", 8, "Six feet of seasoned oak.", { twoHanded: true, tags: ["blunt"] }),
  sword: weapon("Sword", "broadsword", "1d8", 15, "Leaves a hand free for a shield."),
  "two-handed-sword": weapon("Two-handed sword", "two-handed-sword", "1d10", 20, "It needs both hands and some room.", { twoHanded: true }),
  "war-hammer": weapon("War hammer", "warhammer", "1d6", 13, "A hammer in front and a spike behind.", { tags: ["blunt"] }),
};

function armour(name: string, art: string, bonus: number, dr: number, words: string, system: Fields = {}): ItemPlan {
  const blocks = { d20: { bonus }, classDie: { bonus, heavy: system.metal === true }, percentile: { dr } };
  return item("armour", name, icon("kit", art), words, { ...blocks, ...system });
}

// prettier-ignore
const ARMOUR: Record<ArmourSlug, ItemPlan> = {
  "cloth-armour": armour("Cloth armour", "robe", 1, 2, "Quilted linen, and better than nothing."),
  "leather-armour": armour("Leather armour", "leather-armor", 2, 5, "Boiled hide, light and quiet."),
  "chain-mail": armour("Chain mail", "chain-mail", 4, 10, "A knee-length shirt of iron rings.", { metal: true }),
  "plate-mail": armour("Plate mail", "breastplate", 6, 15, "Steel plates strapped over mail.", { metal: true }),
  shield: armour("Shield", "round-shield", 1, 5, "Planks, hide and an iron boss.", { slot: "shield" }),
};

function gear(name: string, art: string, words: string, system: Fields = {}): ItemPlan {
  return item("gear", name, icon("kit", art), words, { ...noDice(), ...system });
}

// prettier-ignore
const GEAR: Record<GearSlug, ItemPlan> = {
  arrows: gear("Arrows", "quiver", "For a short bow or a long bow.", { quantity: 20 }),
  bolts: gear("Bolts", "arrow-cluster", "For a crossbow.", { quantity: 30 }),
  "sling-stones": gear("Sling stones", "stone-pile", "Smooth ones, from a stream bed.", { quantity: 20 }),
  backpack: gear("Backpack", "backpack", "Holds about 400 coins."),
  crowbar: gear("Crowbar", "crowbar", "Opens what the thief cannot."),
  "holy-symbol": gear("Holy symbol", "holy-symbol", "Held up to turn the undead."),
  "holy-water": gear("Holy water", "holy-water", "Scalds the undead. Use it once a throw has hit.", { consumable: true, ...doing("damage", "1d8", 30) }),
  "iron-spikes": gear("Iron spikes", "nails", "To wedge a door open, or shut.", { consumable: true, quantity: 12 }),
  lantern: gear("Lantern", "lantern", "Lights 30 ft, for four hours on a flask of oil."),
  oil: gear("Flask of oil", "molotov", "Fills a lantern, or burns a foe. Use it once a lit flask has hit.", { consumable: true, ...doing("damage", "1d8", 30) }),
  rations: gear("Rations", "meal", "Each is a day's hard bread and dried meat.", { consumable: true, quantity: 7 }),
  rope: gear("Rope", "rope-coil", "Fifty feet of hemp."),
  "spell-book": gear("Spell book", "spell-book", "Keep it dry."),
  "thieves-tools": gear("Thieves' tools", "lockpicks", "Picks and probes in a leather roll."),
  "tinder-box": gear("Tinder box", "lantern-flame", "Flint, steel and charred cloth."),
  torches: gear("Torches", "torch", "Each lights 30 ft for an hour.", { consumable: true, quantity: 6 }),
  waterskin: gear("Waterskin", "waterskin", "Holds a day's water."),
};

export const EQUIPMENT: Record<EquipmentSlug, ItemPlan> = { ...WEAPONS, ...ARMOUR, ...GEAR };
export const EQUIPMENT_SHELVES = { Weapons: WEAPONS, Armour: ARMOUR, Gear: GEAR };
