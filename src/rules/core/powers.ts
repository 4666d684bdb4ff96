import type { Creature, Power, Resistance } from "../creature";
import { D20, parseFormula } from "../table/formula";
import { modify } from "../table/note";
import { refuse } from "../table/refusal";
import { rollFormula, type Table } from "../table/table";
import type { World } from "../world";
import { dealBlow, type Blow } from "./blows";
import { spendSlot } from "./slots";
import { confirmFallen } from "./volley";

/** Healing or a status may go to anyone who lives. Damage to the fallen has to be meant. */
export function checkTarget(world: World, target: Creature, effect: Blow["effect"]): void {
  if (effect === "damage" || effect === "finishing") confirmFallen(world, target);
  else if (target.vitals.life === "dead") refuse({ say: "alreadyDead", who: target.id });
}

/** What it does waits on its card at a table where the GM confirms damage. */
export function isHarmful({ effect, status }: Power): boolean {
  return effect !== "healing" || status !== undefined;
}

/** Checks that a power can be used on these targets, and takes its slot, its charge or one from the stock. */
export function payFor(world: World, user: Creature, power: Power, targets: readonly Creature[]): void {
  const effect = power.effect === "none" ? power.status && "status" : power.effect;
  if (effect) for (const target of targets) checkTarget(world, target, effect);
  // A spell that waits for free attacks must not find out afterwards that it cannot be rolled.
  if (power.effect !== "none") parseFormula(power.formula);
  const about = { who: user.id, values: { item: power.name } };
  const { charges } = user.kit[power.id] ?? {};
  const inStock = user.stock[power.id] ?? 0;
  if (typeof charges === "number") {
    if (charges < 1) refuse({ say: "noCharges", ...about });
    user.kit[power.id] = { ...user.kit[power.id], charges: charges - 1 };
  } else if (power.consumed) {
    if (inStock < 1) refuse({ say: "noneLeft", ...about });
    user.stock[power.id] = inStock - 1;
  }
  if (power.slot !== undefined) spendSlot(world, user, power.slot);
}

/** Rolls every target's save in one request, and gives the ids of those who made it. */
export function rollSaves(
  world: World,
  { save, magic }: Resistance,
  targets: readonly Creature[],
  table: Table,
): string[] {
  const { chassis } = world.rules;
  if (!chassis.save) return [];
  table.gather?.(targets.map((roller) => ({ dice: D20, purpose: "save", roller })));
  return targets
    .filter((target) => chassis.save?.(world, target, { save, magic, modifiers: [] }, table))
    .map(({ id }) => id);
}

/** What is left of a blow for someone who has saved against it. No status is left, and a cure is whole. */
export function afterSave(blow: Blow, { halves }: Resistance): Blow[] {
  if (blow.effect === "healing") return [blow];
  return halves && blow.effect === "damage" ? [{ ...blow, amount: Math.max(1, Math.floor(blow.amount / 2)) }] : [];
}

function rollBlows(user: Creature, { effect, formula: text, status }: Power, strength: number, table: Table): Blow[] {
  const blows: Blow[] = status ? [{ target: null, effect: "status", amount: 0, status }] : [];
  if (effect === "none") return blows;
  const formula = parseFormula(text);
  const plain = Math.max(1, rollFormula(table, formula, effect, user));
  const total = plain * strength;
  const flat = modify([], formula.dice.length > 0 ? "dice" : "fixed", formula.flat);
  table.note?.({ say: effect, who: user.id, roll: { total, modifiers: modify(flat, "critical", total - plain) } });
  return [...blows, { target: null, effect, amount: total }];
}

/** A spell, a potion or an ability takes effect. With no target, its dice and the saves against it wait on the card. */
export function unleash(world: World, user: Creature, power: Power, targets: readonly Creature[], table: Table): void {
  const { name: item, source, resistance } = power;
  const { charges } = user.kit[power.id] ?? {};
  const aside = typeof charges === "number" ? { say: "chargesLeft", who: user.id, values: { charges } } : undefined;
  table.note?.({ say: source === "spell" ? "casts" : "uses", who: user.id, values: { item }, aside });
  const strength = (source === "spell" ? world.rules.chassis.cast?.(world, user, power, table) : undefined) ?? 1;
  if (strength === 0) return;
  const blows = rollBlows(user, power, strength, table);
  if (targets.length === 0) {
    for (const blow of blows) dealBlow(world, null, { ...blow, ...(resistance ? { resistance } : {}) }, table);
    return;
  }
  const saved = resistance ? rollSaves(world, resistance, targets, table) : [];
  for (const target of targets) {
    const left = resistance && saved.includes(target.id) ? blows.flatMap((one) => afterSave(one, resistance)) : blows;
    for (const blow of left) dealBlow(world, target, blow, table);
  }
}
