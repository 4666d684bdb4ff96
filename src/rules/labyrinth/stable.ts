import { OWN_MASTER } from "../core/service";
import type { Creature, Life } from "../creature";
import type { Extra } from "../ruleset/parts";
import type { Table } from "../table/table";

const RULE = "labyrinth/stable";

export const stable: Extra = { id: RULE, slot: "extra" };

export type Occupation = "adventuring" | "resting" | "dead";

/** What wounds or a fight say that someone is doing. Null leaves it to their player. */
export function evidentOccupation(life: Life, fighting: boolean): Occupation | null {
  if (life === "dead") return "dead";
  if (fighting || life === "dying") return "adventuring";
  return life === "up" ? null : "resting";
}

/** A retainer who is their own master is a player character, and the actor's type follows. */
export function promote(retainer: Creature, table: Table): void {
  retainer.affairs.employer = OWN_MASTER;
  table.note?.({ rule: RULE, say: "service.promoted", who: retainer.id, tone: "good" });
}
