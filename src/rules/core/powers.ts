import type { Creature, Power } from "../creature";
import { parseFormula } from "../table/formula";
import { modify } from "../table/note";
import { refuse } from "../table/refusal";
import { rollFormula, type Table } from "../table/table";
import type { World } from "../world";
import { deal, type Blow } from "./blows";
import { confirmFallen, mustBeAble } from "./volley";

/** Healing may go to anyone who lives. Harm to the fallen has to be meant. */
export function checkTarget(world: World, target: Creature, effect: Blow["effect"]): void {
  if (effect !== "healing") confirmFallen(world, target);
  else if (target.vitals.life === "dead") refuse({ say: "alreadyDead", who: target.id });
}

/** Casts a spell, drinks a potion or uses an ability. With no target, its dice wait on the card. */
export function usePower(world: World, user: Creature, power: Power, targets: readonly Creature[], table: Table): void {
  mustBeAble(world, user);
  if (power.effect !== "none") for (const target of targets) checkTarget(world, target, power.effect);
  const values = { item: power.name };
  if (power.consumed) {
    const left = user.stock[power.id] ?? 0;
    if (left < 1) refuse({ say: "noneLeft", who: user.id, values });
    user.stock[power.id] = left - 1;
  }
  table.note?.({ say: power.source === "spell" ? "casts" : "uses", who: user.id, values });
  if (power.effect === "none") return;

  const formula = parseFormula(power.formula);
  const total = Math.max(1, rollFormula(table, formula, power.effect, user));
  table.note?.({ say: power.effect, who: user.id, roll: { total, modifiers: modify([], "dice", formula.flat) } });
  for (const target of targets.length > 0 ? targets : [null]) deal(world, target, power.effect, total, table);
}
