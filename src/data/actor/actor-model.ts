import type { Hex } from "../../rules/asu/lowered-hit-dice";
import type { Timer } from "../../rules/south-house/turn-timers";
import type { IncomingHit } from "../../rules/warbands/reaction";
import { classDieFields } from "../chassis/class-die";
import { percentileFields } from "../chassis/percentile";
import {
  choice,
  flag,
  group,
  groupOrBlank,
  json,
  jsonOrBlank,
  list,
  prose,
  text,
  whole,
  wholeOrBlank,
} from "../fields";
import type { ServiceRecord } from "./service";

export function actorFields() {
  return {
    percentile: groupOrBlank(percentileFields()),
    classDie: groupOrBlank(classDieFields()),
    // Whether it is dying, stable or dead is a status effect, so that the token HUD and the rules cannot disagree.
    vitals: group({
      savesTried: whole(0, { min: 0 }),
      savesOwed: whole(0, { min: 0 }),
      wakesAt: wholeOrBlank(),
      held: groupOrBlank({ since: text(), spill: whole(), struck: whole(), healed: whole() }),
      lastBlow: text(),
    }),
    /** Counts the commands that have changed it, which tells an interrupted commit what is left to write. */
    revision: whole(0, { min: 0 }),
    gold: whole(0, { min: 0 }),
    slotsSpent: list(whole(0, { min: 0 })),
    breath: wholeOrBlank({ min: 0 }),
    illWill: whole(0, { min: 0 }),
    employer: text(),
    loyalty: wholeOrBlank({ min: 2, max: 12 }),
    manaSpent: whole(0, { min: 0 }),
    fatigue: whole(0, { min: 0, max: 5 }),
    incoming: list(json<IncomingHit>()),
    timers: list(json<Timer>()),
    hexes: list(json<Hex>()),
    unique: flag(),
    air: wholeOrBlank({ min: -20, max: 20 }),
    immunities: list(text()),
    service: jsonOrBlank<ServiceRecord>(),
    /** Its player has left it at home. */
    resting: flag(),
    shieldHand: choice(["left", "right"]),
    alignment: text(),
    notes: prose(),
  };
}
