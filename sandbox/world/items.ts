import { CLASS_TABLES, type ClassTableId } from "../../src/rules/d20/class-tables";
import type { Source } from "../common/objects";
import { item } from "./builders";

export function weapon(name: string, damage: string, system: Source = {}): Source {
  return item("weapon", name, system.use === "missile" ? "target" : "sword", { d20: { damage }, ...system });
}

export function armour(name: string, bonus: number, system: Source = {}): Source {
  return item("armour", name, "mage-shield", { d20: { bonus }, ...system });
}

export function characterClass(name: string, table: ClassTableId): Source {
  return item("class", name, "book", { d20: CLASS_TABLES[table] });
}

function range(short: number, medium: number, long: number): Source {
  return { range: { short, medium, long } };
}

function power(effect: string, formula: string, words: string): Source {
  return { effect, d20: { formula }, description: `<p>${words}</p>` };
}

export const ITEMS = {
  sword: weapon("Sword", "1d8"),
  shortSword: weapon("Short sword", "1d6"),
  mace: weapon("Mace", "1d6"),
  dagger: weapon("Dagger", "1d4", { use: "thrown", ...range(10, 20, 30) }),
  shortBow: weapon("Short bow", "1d6", { use: "missile", ...range(50, 100, 150) }),
  leather: armour("Leather armour", 2),
  chain: armour("Chain mail", 4, { metal: true }),
  plate: armour("Plate mail", 6, { metal: true }),
  shield: armour("Shield", 1, { slot: "shield" }),
  potion: item("gear", "Potion of Healing", "regen", {
    consumable: true,
    ...power("healing", "1d6+1", "One draught closes wounds."),
  }),
  torch: item("gear", "Torch", "fire", { consumable: true, quantity: 6, d20: {} }),
  cure: item("spell", "Cure Light Wounds", "regen", power("healing", "1d6+1", "Heals one creature by touch.")),
  missile: item("spell", "Magic Missile", "aura", power("damage", "1d6+1", "A dart of light that never misses.")),
} as const;
