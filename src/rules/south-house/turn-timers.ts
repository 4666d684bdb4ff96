import { deathSaves, savesAllowed } from "../agrimoor/dying";
import type { Onlooker } from "../core/onlooker";
import type { Creature } from "../creature";
import type { Extra } from "../ruleset/parts";
import type { Saying } from "../table/note";
import type { Table } from "../table/table";

export const TURN_TIMERS = "south-house/turn-timers";

export interface Timer {
  readonly id: string;
  readonly name: string;
  /** Its owner's turns until it runs out. */
  readonly left: number;
}

/** The whole table may know the timers of characters and their retainers. */
function isOpen({ profile }: Creature): boolean {
  return profile.role === "character" || profile.role === "retainer";
}

function tell(say: string, creature: Creature, { name, left }: Timer, table: Table): void {
  table.note?.({ rule: TURN_TIMERS, say, who: creature.id, values: { name, left }, secret: !isOpen(creature) });
}

export function startTimer(creature: Creature, timer: Timer, table: Table): void {
  creature.affairs.timers.push(timer);
  tell("timer.starts", creature, timer, table);
}

export function stopTimer(creature: Creature, timer: Timer, table: Table): void {
  creature.affairs.timers = creature.affairs.timers.filter((other) => other !== timer);
  tell("timer.stops", creature, timer, table);
}

export const turnTimers: Extra = {
  id: TURN_TIMERS,
  slot: "extra",
  turnStarts(_world, creature, table): void {
    const timers = creature.affairs.timers.map((timer) => ({ ...timer, left: timer.left - 1 }));
    creature.affairs.timers = timers.filter(({ left }) => left > 0);
    for (const timer of timers) if (timer.left <= 0) tell("timer.runsOut", creature, timer, table);
  },
  remark(world: Onlooker, creature): Saying | null {
    if (!isOpen(creature) && !world.owns?.(creature)) return null;
    const timers = creature.affairs.timers.map(({ name, left }) => `${name}: ${left}`).join(" · ");
    if (creature.vitals.life !== "dying" || world.rules.dying !== deathSaves) {
      return timers ? { say: "timer.remark", values: { timers } } : null;
    }
    const left = savesAllowed(creature) - creature.vitals.savesTried;
    return { say: timers ? "timer.withDeathRoll" : "timer.deathRoll", values: { timers, left } };
  },
};
