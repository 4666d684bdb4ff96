import type { Source } from "../common/objects";
import { monster, token, type Square } from "./builders";
import { weapon } from "./items";

export const GOBLIN = monster({
  name: "Goblin",
  art: "goblin",
  system: {
    d20: { hitDice: "1-1", printed: { ac: 13, speed: 20 } },
    morale: 7,
    alignment: "Chaotic",
    notes: "<p>Grave robbers, who got to the barrow first and mean to keep it.</p>",
  },
  items: [weapon("Spear", "1d6")],
});

export const CHIEF = monster({
  name: "Goblin Chief",
  art: "chief",
  system: {
    d20: { hitDice: "2", hp: { max: 11 }, printed: { ac: 14, speed: 20 } },
    morale: 9,
    alignment: "Chaotic",
  },
  items: [weapon("Battle axe", "1d8")],
});

/** The token "Goblin 3", say. */
export function goblin(number: number, square: Square, hp: number): Source {
  return token(GOBLIN, square, { name: `Goblin ${number}`, hp });
}
