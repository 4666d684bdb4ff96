import { DIE_CLASSES, type DieClassId } from "../../src/rules/asu/classes";
import { throughJson, type Source } from "../common/objects";
import type { World } from "../common/world";
import { barrow, character, combatIn, item, monster, token, world, type Square } from "./builders";
import { users } from "./party";

export function dieWeapon(name: string, classDie: Source = {}, system: Source = {}): Source {
  return item("weapon", name, system.use === "missile" ? "target" : "sword", { classDie, ...system });
}

function armour(name: string, bonus: number, slot: string, heavy = false): Source {
  return item("armour", name, "mage-shield", { classDie: { bonus, heavy }, slot, metal: heavy });
}

function dieClass(name: string, id: DieClassId): Source {
  return item("class", name, "book", { classDie: DIE_CLASSES[id] });
}

function figures([str, int, wis, dex, con, cha]: number[], max: number, level = 1, xp = 0): Source {
  return { d20: null, classDie: { scores: { str, int, wis, dex, con, cha }, level, xp, hp: { value: max, max } } };
}

const PLATE = armour("Plate mail", 6, "body", true);
const BOW = dieWeapon("Short bow", {}, { use: "missile", tags: ["arrows"] });

export const ASU_PARTY = {
  aldric: character({
    name: "Aldric",
    art: "fighter",
    owner: "Alice",
    system: figures([16, 9, 10, 10, 16, 11], 9, 1, 2100),
    items: [
      dieClass("Fighter", "fighter"),
      dieWeapon("Greatsword", { twoHanded: true }),
      armour("Mail", 4, "body", true),
    ],
  }),
  mirel: character({
    name: "Mirel",
    art: "mage",
    owner: "Alice",
    system: figures([8, 16, 11, 12, 10, 13], 4),
    items: [dieClass("Sage", "sage"), dieWeapon("Staff"), PLATE],
  }),
  brenna: character({
    name: "Brenna",
    art: "cleric",
    owner: "Bob",
    system: figures([12, 10, 15, 16, 13, 14], 14, 2, 2400),
    items: [
      dieClass("Fighter", "fighter"),
      dieWeapon("Sword", { specialisation: 1 }),
      armour("Gambeson", 2, "body"),
      armour("Shield", 1, "shield"),
    ],
  }),
  tamsin: character({
    name: "Tamsin",
    art: "thief",
    owner: "Bob",
    system: figures([10, 12, 8, 14, 9, 14], 6),
    items: [
      dieClass("Rogue", "rogue"),
      BOW,
      dieWeapon("Broken bottle", { makeshift: true }),
      armour("Leather armour", 2, "body"),
    ],
  }),
} as const;

function foe(
  name: string,
  art: string,
  classDie: Source,
  [attack, damage]: [string, string],
  more: Source = {},
): Source {
  const system = { d20: null, classDie, morale: null, ...more };
  return monster({ name, art, system, items: [dieWeapon(attack, { damage })] });
}

export const ASU_FOES = {
  skeleton: foe("Skeleton", "goblin", { hitDice: 1, printed: { ac: 12 } }, ["Rusty sword", "1d6"], {
    immunities: ["arrows"],
  }),
  bat: foe("Barrow Bat", "goblin", { hitDice: 1, pace: "first", printed: { ac: 13, speed: 60 } }, ["Bite", "1d4"]),
  guardian: foe("Stone Guardian", "chief", { hitDice: 6, pace: "last", printed: { ac: 17, speed: 20 } }, [
    "Fist",
    "1d10",
  ]),
} as const;

function placed(of: Source, square: Square, hp: number, name = String(of.name)): Source {
  return token(of, square, { name, delta: { system: { classDie: { hp: { value: hp, max: hp } } } } });
}

/** A party of the three classes in the barrow, about to fight its dead and their keepers. */
export function asuWorld(): World {
  const { aldric, mirel, brenna, tamsin } = ASU_PARTY;
  const { skeleton, bat, guardian } = ASU_FOES;
  const scene = barrow([
    token(aldric, [8, 6]),
    token(mirel, [6, 7]),
    token(brenna, [8, 7]),
    token(tamsin, [7, 5]),
    placed(skeleton, [9, 6], 5, "Skeleton 1"),
    placed(skeleton, [9, 7], 4, "Skeleton 2"),
    placed(skeleton, [9, 8], 6, "Skeleton 3"),
    placed(bat, [8, 4], 3),
    placed(guardian, [11, 6], 27),
  ]);
  return throughJson(
    world({
      users: users(),
      actors: [...Object.values(ASU_PARTY), ...Object.values(ASU_FOES)],
      scenes: [scene],
      combats: [combatIn(scene)],
      settings: { "affray.preset": "asu" },
    }),
  );
}
