import * as v from "valibot";
import { greetMorning, mayLeave, rollToLeave } from "../asu/ego-mornings";
import { EGO_WEAPON, egoSaying, egoWeaponsOf, standingOf, type Wielded } from "../asu/ego-weapon";
import { refuse } from "../table/refusal";
import { action, creatures, gmOnly, mustBeInForce, name, names, type Draft } from "./action";

export const EGO_EVENTS = ["imprint", "release", "betray", "bringBack"] as const;
export type EgoEvent = (typeof EGO_EVENTS)[number];

interface Happening {
  mayHappen(held: Wielded): boolean;
  happen(held: Wielded): void;
}

const HAPPENINGS: Record<EgoEvent, Happening> = {
  imprint: {
    mayHappen: (held) => !held.kit.bond.departed && standingOf(held) === "imprintable",
    happen({ kit, wielder }): void {
      kit.bond.master = wielder.id;
    },
  },
  release: {
    mayHappen: ({ kit }) => kit.bond.master !== "",
    happen({ kit }): void {
      kit.bond.master = "";
    },
  },
  betray: {
    mayHappen: (held) => !held.kit.bond.departed && held.kit.equipped && standingOf(held) === "unworthy",
    happen({ kit }): void {
      kit.equipped = false;
    },
  },
  bringBack: {
    mayHappen: ({ kit }) => kit.bond.departed,
    happen({ kit }): void {
      kit.bond.departed = false;
      kit.equipped = true;
    },
  },
};

export function eventsOpenTo(held: Wielded): EgoEvent[] {
  return EGO_EVENTS.filter((event) => HAPPENINGS[event].mayHappen(held));
}

function theWeapon(draft: Draft, { who, item }: { who: string; item: string }): Wielded {
  gmOnly(draft);
  mustBeInForce(draft, EGO_WEAPON);
  const wielder = draft.creature(who);
  const held = egoWeaponsOf(wielder).find(({ weapon }) => weapon.id === item);
  return held ?? refuse({ rule: EGO_WEAPON, say: "ego.noSuchWeapon", who: wielder.id });
}

export const egoEvent = action(v.object({ who: name, item: name, event: v.picklist(EGO_EVENTS) }), {
  undoable: true,
  concerns: ({ who }) => ({ creatures: [who] }),
  run(draft, { event, ...command }, table) {
    const held = theWeapon(draft, command);
    if (!HAPPENINGS[event].mayHappen(held)) refuse(egoSaying(`cannot.${event}`, held));
    HAPPENINGS[event].happen(held);
    table.note?.(egoSaying(event, held));
  },
});

export const egoMorning = action(v.object({ who: names }), {
  open: true,
  // Mornings come to the whole world, whatever fight some of these are in.
  concerns: () => ({}),
  run(draft, { who }, table) {
    gmOnly(draft);
    mustBeInForce(draft, EGO_WEAPON);
    greetMorning(draft, creatures(draft, who), table);
  },
});

export const egoRoll = action(v.object({ who: name, item: name, morning: v.pipe(v.number(), v.safeInteger()) }), {
  undoable: true,
  concerns: () => ({}),
  run(draft, { morning, ...command }, table) {
    const held = theWeapon(draft, command);
    if (!mayLeave(draft, held, morning)) refuse(egoSaying("noRollDue", held));
    rollToLeave(draft, held, morning, table);
  },
});
