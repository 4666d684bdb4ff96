import type { Creature } from "../creature";
import type { Saying } from "../table/note";
import { refuse } from "../table/refusal";
import type { Table } from "../table/table";
import type { World } from "../world";
import type { Strike } from "./situation";

function plain(name: string): string {
  return name.trim().toLowerCase();
}

/** The ids of the gear with this name. Arrows need no figures for the chassis to be counted. */
function stacksOf({ profile, stock }: Creature, name: string): string[] {
  const gear = profile.powers.filter(({ source }) => source === "gear").map((one) => [one.id, one.name] as const);
  return [...gear, ...Object.entries(profile.unconverted)].flatMap(([id, its]) =>
    id in stock && plain(its) === plain(name) ? id : [],
  );
}

/** What a shot draws on, or null if it is not counted. Only a character has to carry what their weapon names. */
function quiverFor({ attacker, weapon, missile }: Strike): { item: string; stacks: string[]; left: number } | null {
  const item = missile ? weapon?.ammunition?.trim() : undefined;
  if (!item) return null;
  const stacks = stacksOf(attacker, item);
  if (stacks.length === 0 && attacker.profile.role !== "character") return null;
  return { item, stacks, left: stacks.reduce((sum, id) => sum + (attacker.stock[id] ?? 0), 0) };
}

export function noAmmunition({ attacker, weapon }: Strike): Saying {
  return { say: "ammunition.none", who: attacker.id, values: { item: weapon?.ammunition ?? "" } };
}

/** Whether there is nothing to shoot, and nobody has insisted. A routine can run out half-way. */
export function hasRunOut(world: World, strike: Strike): boolean {
  return quiverFor(strike)?.left === 0 && !world.waives({ ...noAmmunition(strike), waiver: "ask" });
}

export function mustHaveAmmunition(world: World, strike: Strike): void {
  if (hasRunOut(world, strike)) refuse({ ...noAmmunition(strike), waiver: "ask" });
}

export function spendAmmunition(strike: Strike, table: Table): void {
  const quiver = quiverFor(strike);
  const { stock, id: who, profile } = strike.attacker;
  const stack = quiver?.stacks.find((id) => stock[id]);
  if (!quiver || stack === undefined) return;
  stock[stack] = (stock[stack] ?? 0) - 1;
  const values = { item: quiver.item, left: quiver.left - 1 };
  table.note?.({ say: "ammunition.left", who, values, ...(profile.role === "monster" ? { secret: true } : {}) });
}
