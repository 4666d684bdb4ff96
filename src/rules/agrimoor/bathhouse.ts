import type { Recovery } from "../core/daily-healing";
import { d20Of, type Creature } from "../creature";
import type { Extra } from "../ruleset/parts";
import { TWO_D6 } from "../table/formula";
import { refuse } from "../table/refusal";
import type { Table } from "../table/table";

export const BATHHOUSE = "agrimoor/bathhouse";

/** What a day there heals, in place of an ordinary day's rest. */
export function bathRecovery(creature: Creature): Recovery {
  return { dice: TWO_D6, con: d20Of(creature).modifiers.con };
}

/** Every day is paid for, the `broken` ones too. */
export function payForBaths(creature: Creature, count: number, broken: number, price: number, table: Table): void {
  const { affairs, id: who } = creature;
  const cost = count * price;
  if (cost > affairs.gold) {
    refuse({ rule: BATHHOUSE, say: "cannotPayForBaths", who, values: { gold: affairs.gold, cost } });
  }
  affairs.gold -= cost;
  const told = { rule: BATHHOUSE, who, values: { cost, count, lost: broken * price } };
  table.note?.(broken > 0 ? { ...told, say: "losesBaths", tone: "bad" } : { ...told, say: "paysForBaths" });
}

export const bathhouse: Extra = { id: BATHHOUSE, slot: "extra", requires: ["smallHitPoints", "restByTheDay"] };
