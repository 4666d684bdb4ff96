import { sourceOf, type Source } from "../common/objects";
import { character, gamemaster, user } from "./builders";
import { characterClass, ITEMS } from "./items";

export function users(): Source[] {
  return [gamemaster(), user("Alice", "#2f6fb5", "Aldric"), user("Bob", "#3d8a4a", "Brenna")];
}

function figures([str, int, wis, dex, con, cha]: number[], max: number, level = 1, xp = 0): Source {
  return { d20: { scores: { str, int, wis, dex, con, cha }, level, xp, hp: { value: max, max } } };
}

export const PARTY = {
  aldric: character({
    name: "Aldric",
    art: "fighter",
    owner: "Alice",
    system: { ...figures([16, 9, 10, 10, 16, 11], 12), gold: 14, alignment: "Lawful" },
    items: [characterClass("Fighter", "agrimoorFighter"), ITEMS.sword, ITEMS.chain, ITEMS.shield, ITEMS.torch],
  }),
  mirel: character({
    name: "Mirel",
    art: "mage",
    owner: "Alice",
    system: { ...figures([8, 16, 11, 12, 10, 13], 6), gold: 62, alignment: "Neutral" },
    items: [characterClass("Mage", "agrimoorMage"), ITEMS.dagger, ITEMS.missile],
  }),
  brenna: character({
    name: "Brenna",
    art: "cleric",
    owner: "Bob",
    system: { ...figures([12, 10, 15, 9, 13, 12], 14, 2, 1650), gold: 9, alignment: "Lawful" },
    items: [characterClass("Cleric", "agrimoorCleric"), ITEMS.mace, ITEMS.chain, ITEMS.cure],
  }),
  tamsin: character({
    name: "Tamsin",
    art: "thief",
    owner: "Bob",
    system: { ...figures([10, 12, 8, 14, 9, 14], 6), gold: 31, alignment: "Neutral" },
    items: [
      characterClass("Thief", "agrimoorThief"),
      ITEMS.shortSword,
      ITEMS.shortBow,
      ITEMS.leather,
      { ...ITEMS.potion, system: { ...sourceOf(ITEMS.potion.system), quantity: 2 } },
    ],
  }),
} as const;
