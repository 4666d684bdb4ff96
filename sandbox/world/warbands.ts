import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants";
import { throughJson, type Source } from "../common/objects";
import type { World } from "../common/world";
import { barrow, character, combatIn, gamemaster, item, monster, token, user, world, type Square } from "./builders";

function weapon(name: string, damage: number, finesse = false, system: Source = {}): Source {
  const icon = system.use === "missile" ? "target" : "sword";
  return item("weapon", name, icon, { percentile: { damage: String(damage), finesse }, ...system });
}

function armour(name: string, dr: number, system: Source = {}): Source {
  return item("armour", name, "mage-shield", { percentile: { dr }, ...system });
}

export const WARBANDS_ITEMS = {
  sword: weapon("Sword", 15),
  rapier: weapon("Rapier", 12, true),
  dagger: weapon("Dagger", 8, true),
  shortBow: weapon("Short bow", 12, false, { use: "missile" }),
  cloth: armour("Cloth armour", 2),
  leather: armour("Leather armour", 5),
  chain: armour("Chain mail", 10, { metal: true }),
  fireBolt: item("spell", "Fire Bolt", "fire", {
    effect: "damage",
    percentile: { formula: "20", difficulty: 40, mana: 10 },
  }),
  healingTouch: item("spell", "Healing Touch", "regen", {
    effect: "healing",
    percentile: { formula: "40", difficulty: 50, mana: 15 },
  }),
  knife: item("ability", "Knife in the Dark", "aura", {
    percentile: { talent: "warbands/knife-in-the-dark" },
    description: "<p>Double damage against the unaware.</p>",
  }),
} as const;

function figures([str, dex, con, int, wis, cha]: number[], training: Source, more: Source = {}): Source {
  return { d20: null, percentile: { attributes: { str, dex, con, int, wis, cha }, training, ...more } };
}

const { sword, rapier, dagger, shortBow, cloth, leather, chain, fireBolt, healingTouch, knife } = WARBANDS_ITEMS;

/** The five of the rule set's examples, each with the targets that the examples give them. */
export const WARBAND = {
  torren: character({
    name: "Torren",
    art: "fighter",
    owner: "Alice",
    system: figures([70, 50, 70, 50, 50, 50], { melee: 30, endurance: 20, perception: 50 }),
    items: [sword, chain],
  }),
  eryn: character({
    name: "Eryn",
    art: "mage",
    owner: "Alice",
    system: figures([30, 50, 40, 90, 80, 50], { perception: 10 }, { castsWith: "int" }),
    items: [dagger, cloth, fireBolt],
  }),
  lira: character({
    name: "Lira",
    art: "thief",
    owner: "Bob",
    system: figures([20, 90, 30, 60, 60, 80], { stealth: 10, perception: 20 }),
    items: [rapier, leather, knife],
  }),
  kael: character({
    name: "Kael",
    art: "cleric",
    owner: "Bob",
    system: figures([50, 40, 50, 70, 80, 50], { spellcasting: 20, melee: 10 }),
    items: [sword, leather, healingTouch],
  }),
  veyra: character({
    name: "Veyra",
    art: "thief",
    owner: "Alice",
    system: figures([40, 90, 50, 50, 60, 50], { ranged: 10, perception: 70 }),
    items: [shortBow, leather],
  }),
} as const;

export const BANDIT = monster({
  name: "Bandit",
  art: "goblin",
  system: { ...figures([40, 40, 30, 30, 40, 30], { melee: 40, acrobatics: 10 }, { hp: { max: 80 } }), morale: 7 },
  items: [sword, leather],
});

export const CAPTAIN = monster({
  name: "Bandit Captain",
  art: "chief",
  system: {
    ...figures([60, 50, 50, 40, 40, 50], { melee: 40, endurance: 10, perception: 10 }, { printed: { difficulty: 55 } }),
    morale: 9,
  },
  items: [sword, chain],
});

/** The token "Bandit 3", say. */
export function bandit(number: number, square: Square): Source {
  return token(BANDIT, square, { name: `Bandit ${number}` });
}

function bandits(): Source[] {
  return [bandit(1, [9, 6]), bandit(2, [9, 7]), bandit(3, [9, 8]), token(CAPTAIN, [11, 6])];
}

/** The warband in the barrow, about to fight these tokens of `BANDIT` and `CAPTAIN`. Each call makes a fresh copy. */
export function warbandsWorld(foes: Source[] = bandits()): World {
  const { torren, lira, eryn, kael, veyra } = WARBAND;
  const front = [token(torren, [8, 6]), token(lira, [8, 7])];
  const scene = barrow([...front, token(eryn, [6, 7]), token(kael, [7, 6]), token(veyra, [6, 5]), ...foes]);
  const ownership = { default: DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return throughJson(
    world({
      users: [gamemaster(), user("Alice", "#2f6fb5", "Torren"), user("Bob", "#3d8a4a", "Lira")],
      actors: [...Object.values(WARBAND), BANDIT, CAPTAIN],
      items: Object.values(WARBANDS_ITEMS).map((one) => ({ ...one, ownership })),
      scenes: [scene],
      combats: [combatIn(scene)],
      settings: { "affray.preset": "warbands" },
    }),
  );
}
