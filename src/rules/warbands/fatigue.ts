import { become, type Creature } from "../creature";
import type { Table } from "../table/table";
import { PER_FATIGUE } from "./check";

const RULE = "warbands/fatigue";
export const MOST_FATIGUE = 5;

/** Five levels is unconscious. */
export function collapseIfSpent(creature: Creature, table?: Table): void {
  if (creature.affairs.fatigue < MOST_FATIGUE || creature.vitals.life !== "up") return;
  become(creature, "unconscious");
  table?.note?.({ rule: RULE, say: "fatigue.collapses", who: creature.id, tone: "bad" });
}

/** Losing the fifth level wakes a creature, unless its wounds keep it down. */
export function setFatigue(creature: Creature, levels: number, table: Table): void {
  const { affairs, vitals, id: who } = creature;
  const was = affairs.fatigue;
  const level = Math.min(levels, MOST_FATIGUE);
  if (level === was) return;
  affairs.fatigue = level;
  const values = { level, signed: level * PER_FATIGUE };
  table.note?.({ rule: RULE, say: level > 0 ? "fatigue.level" : "fatigue.none", who, values });
  collapseIfSpent(creature, table);
  if (was >= MOST_FATIGUE && vitals.life === "unconscious" && vitals.hp > 0 && vitals.wakesAt === null) {
    become(creature, "up");
    table.note?.({ rule: RULE, say: "wakes", who, tone: "good" });
  }
}
