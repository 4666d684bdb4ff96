import { DAY, HOUR } from "../agrimoor/waking";
import type { Creature } from "../creature";
import { D6 } from "../table/formula";
import type { Note } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";
import { EGO_WEAPON, egoSaying, egoWeaponsOf, leavingChance, servesAnother, standingOf } from "./ego-weapon";
import type { Wielded } from "./ego-weapon";

const DAWN = 6 * HOUR;

/** Numbers the last morning to have broken by this world time. */
export function morningAt(time: number): number {
  return Math.floor((time - DAWN) / DAY);
}

function isPresent({ wielder, weapon, kit }: Wielded): boolean {
  return !kit.bond.departed && wielder.stock[weapon.id] !== 0;
}

export function mayLeave(world: World, held: Wielded, morning: number): boolean {
  const due = morning > (held.kit.bond.morning ?? -Infinity) && morning <= morningAt(world.clock.time);
  const unworthy = held.wielder.vitals.life !== "dead" && standingOf(held) === "unworthy";
  return due && unworthy && isPresent(held) && leavingChance(world) > 0;
}

function stirrings(world: World, held: Wielded, morning: number): Note[] {
  const notes: Note[] = [];
  if (servesAnother(held) && isPresent(held)) notes.push({ ...egoSaying("yearns", held), whom: held.kit.bond.master });
  if (mayLeave(world, held, morning)) {
    const command = { kind: "egoRoll", who: held.wielder.id, item: held.weapon.id, morning };
    notes.push({ ...egoSaying("restless", held), offers: [{ say: "egoRoll", command }] });
  }
  return notes;
}

/** Tells the GM what each ego weapon has in mind this morning. */
export function greetMorning(world: World, wielders: readonly Creature[], table: Table): void {
  const morning = morningAt(world.clock.time);
  const notes = wielders.flatMap(egoWeaponsOf).flatMap((held) => stirrings(world, held, morning));
  if (notes.length === 0) return;
  const heading = { rule: EGO_WEAPON, say: "ego.morning", values: { morning } };
  for (const note of [heading, ...notes]) table.note?.({ ...note, secret: true });
}

export function rollToLeave(world: World, held: Wielded, morning: number, table: Table): void {
  const { kit, weapon } = held;
  const chance = leavingChance(world);
  const total = table.roll(D6, "egoLeaving", null);
  const leaves = total <= chance;
  kit.bond.morning = morning;
  table.note?.({
    ...egoSaying(leaves ? "leaves" : "stays", held),
    values: { item: weapon.name, chance },
    roll: { total, modifiers: [] },
    secret: true,
  });
  if (!leaves) return;
  kit.bond.departed = true;
  kit.equipped = false;
  table.note?.({ ...egoSaying("vanished", held), tone: "bad" });
}
