import * as v from "valibot";
import { FALLING, fallFrom } from "../agrimoor/falling";
import { breathAllowed, breatheAgain, breathLeft, passRound, startCount, SUFFOCATION } from "../agrimoor/suffocation";
import type { Creature } from "../creature";
import { isUnderWay } from "../fight/fight";
import { refuse, within } from "../table/refusal";
import { action, creatures, gmOnly, name, names, own, mustBeInForce, type Concerns, type Draft } from "./action";

/** Feet. */
export const GREATEST_HEIGHT = 100_000;

const aboutOne = ({ who }: { who: string }): Concerns => ({ creatures: [who] });

export const fall = action(v.object({ who: name, feet: v.number() }), {
  undoable: true,
  concerns: aboutOne,
  run(draft, { who, feet }, table) {
    mustBeInForce(draft, FALLING);
    fallFrom(draft, own(draft, who), within("height", feet, 0, GREATEST_HEIGHT), table);
  },
});

/** Only the GM knows whether a head is really under the water, or whether its owner has gills. */
export const offerSuffocation = action(v.object({ who: names }), {
  concerns: ({ who }) => ({ creatures: who }),
  run(draft, { who }, table) {
    gmOnly(draft);
    mustBeInForce(draft, SUFFOCATION);
    for (const creature of creatures(draft, who)) {
      if (creature.vitals.life === "dead" || breathLeft(creature) !== null) continue;
      table.note?.({
        rule: SUFFOCATION,
        say: "maySuffocate",
        who: creature.id,
        values: { left: breathAllowed(creature) },
        secret: true,
        offers: [{ say: "suffocate", command: { kind: "suffocate", who: creature.id } }],
      });
    }
  },
});

export const suffocate = action(v.object({ who: name }), {
  undoable: true,
  concerns: aboutOne,
  run(draft, { who }, table) {
    mustBeInForce(draft, SUFFOCATION);
    const creature = own(draft, who);
    if (creature.vitals.life === "dead") refuse({ say: "alreadyDead", who: creature.id });
    if (breathLeft(creature) !== null) refuse({ rule: SUFFOCATION, say: "alreadySuffocating", who: creature.id });
    startCount(creature, table);
  },
});

/** `left` is the count that the person saw. */
const atCount = v.object({ who: name, left: v.optional(v.number()) });

function suffocating(draft: Draft, { who, left }: v.InferOutput<typeof atCount>): Creature {
  mustBeInForce(draft, SUFFOCATION);
  const creature = own(draft, who);
  const now = breathLeft(creature);
  if (now === null) refuse({ rule: SUFFOCATION, say: "notSuffocating", who: creature.id });
  if ((left ?? now) !== now) refuse({ rule: SUFFOCATION, say: "breathMovedOn", who: creature.id });
  return creature;
}

export const holdBreath = action(atCount, {
  undoable: true,
  concerns: aboutOne,
  run(draft, command, table) {
    const creature = suffocating(draft, command);
    if (isUnderWay(draft.fight, creature)) refuse({ rule: SUFFOCATION, say: "trackerCounts", who: creature.id });
    passRound(creature, table);
  },
});

export const reachAir = action(atCount, {
  undoable: true,
  concerns: aboutOne,
  run(draft, command, table) {
    breatheAgain(suffocating(draft, command), table);
  },
});
