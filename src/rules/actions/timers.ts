import * as v from "valibot";
import { startTimer, stopTimer, TURN_TIMERS } from "../south-house/turn-timers";
import { refuse, within } from "../table/refusal";
import { action, mustBeInForce, name, own } from "./action";

export const TIMER_LIMITS = { turns: 10_000, letters: 60, timers: 20 };

export const addTimer = action(v.object({ who: name, name: v.pipe(v.string(), v.trim()), turns: v.number() }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, command, table) {
    mustBeInForce(draft, TURN_TIMERS);
    const creature = own(draft, command.who);
    const objection = { rule: TURN_TIMERS, who: creature.id, values: TIMER_LIMITS };
    if (!command.name || command.name.length > TIMER_LIMITS.letters) refuse({ ...objection, say: "timer.needsName" });
    if (creature.affairs.timers.length >= TIMER_LIMITS.timers) refuse({ ...objection, say: "timer.tooMany" });
    const left = within("timerTurns", command.turns, 1, TIMER_LIMITS.turns);
    startTimer(creature, { id: draft.stamp, name: command.name, left }, table);
  },
});

export const removeTimer = action(v.object({ who: name, timer: name }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, command, table) {
    mustBeInForce(draft, TURN_TIMERS);
    const creature = own(draft, command.who);
    const timer = creature.affairs.timers.find(({ id }) => id === command.timer);
    stopTimer(creature, timer ?? refuse({ rule: TURN_TIMERS, say: "timer.gone" }), table);
  },
});
