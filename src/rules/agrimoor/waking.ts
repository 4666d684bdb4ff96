import { become, type Creature, type Vitals } from "../creature";
import { D6 } from "../table/formula";
import type { Table } from "../table/table";
import type { World } from "../world";

const RULE = "agrimoor/waking";
export const HOUR = 3600;
export const DAY = 24 * HOUR;

export function stabilise(world: World, creature: Creature, table: Table): void {
  become(creature, "stable");
  creature.vitals.wakesAt = world.clock.time + DAY;
  table.note?.({ rule: RULE, say: "isStable", who: creature.id, tone: "good" });
}

/** Magic makes the fallen safe at once, but they sleep for 1d6 hours, or until they would have woken anyway. */
export function sleepOffHealing(world: World, creature: Creature, table: Table): void {
  const total = table.roll(D6, "waking", creature);
  const wakesAt = Math.min(creature.vitals.wakesAt ?? Infinity, world.clock.time + total * HOUR);
  become(creature, "unconscious");
  creature.vitals.wakesAt = wakesAt;
  table.note?.({
    rule: RULE,
    say: "isSafe",
    who: creature.id,
    values: { hours: Math.max(0, Math.ceil((wakesAt - world.clock.time) / HOUR)) },
    tone: "good",
    roll: { total, modifiers: [] },
    outcome: true,
  });
}

type Sleep = Pick<Vitals, "life" | "wakesAt">;

/** Someone marked stable by hand, whose 24 hours have yet to be started. */
export function lacksWakingTime({ life, wakesAt }: Sleep): boolean {
  return life === "stable" && wakesAt === null;
}

/** Seconds until a creature is awake. One who has no waking time stays down until somebody says otherwise. */
export function timeAsleep({ life, wakesAt }: Sleep, time: number): number {
  if (life === "up") return 0;
  return (life === "stable" || life === "unconscious") && wakesAt !== null ? Math.max(0, wakesAt - time) : Infinity;
}

export function isDueToWake(sleep: Sleep, time: number): boolean {
  return sleep.life !== "up" && timeAsleep(sleep, time) === 0;
}

/** Compares with a stored time, so a clock that leaps or runs backwards does no harm. Waking never lowers hp. */
export function wakeIfDue(world: World, creature: Creature, table: Table): void {
  if (!isDueToWake(creature.vitals, world.clock.time)) return;
  become(creature, "up");
  creature.vitals.hp = Math.max(1, creature.vitals.hp);
  table.note?.({ rule: RULE, say: "wakes", who: creature.id, tone: "good" });
}
