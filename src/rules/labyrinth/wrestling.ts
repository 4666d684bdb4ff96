import { d20Of, type Creature } from "../creature";
import { hits } from "../d20/attack";
import type { Extra } from "../ruleset/parts";
import { D20, D6 } from "../table/formula";
import { modify, sumOf, type NotedRoll } from "../table/note";
import type { Table } from "../table/table";

export const wrestling: Extra = { id: "labyrinth/wrestling", slot: "extra", requires: ["smallHitPoints"] };

const rule = wrestling.id;

export interface Match {
  /** The card that opened it. */
  id: string;
  /** The wrestler whose roll is next, and the one who waits. */
  due: string;
  other: string;
  roll: "initiative" | "grip" | "resist";
  /** The initiative or the pin that the waiting wrestler has rolled. */
  against: number | null;
  round: number;
  /** Grips tried this round. */
  tries: number;
  ended: boolean;
  /** The card of its latest step, which alone has live buttons. */
  last: string;
}

type Roll = (match: Match, wrestler: Creature, foe: Creature, table: Table) => void;

function passToFoe(match: Match): void {
  [match.due, match.other] = [match.other, match.due];
}

function startRound(match: Match, table: Table): void {
  match.round++;
  match.tries = 0;
  match.roll = "initiative";
  table.note?.({ rule, say: "wrestling.newRound", values: { round: match.round } });
}

const initiative: Roll = (match, wrestler, foe, table) => {
  const total = table.roll(D6, "initiative", wrestler);
  const { against } = match;
  const say = total === against ? "wrestling.tied" : "wrestling.initiative";
  table.note?.({ say, who: wrestler.id, roll: { total, modifiers: [] } });
  match.against = against === null ? total : null;
  if (against === null || total < against) passToFoe(match);
  if (against === null || total === against) return;
  match.roll = "grip";
  table.note?.({ say: "wrestling.first", who: (total > against ? wrestler : foe).id });
};

function strengthRoll(wrestler: Creature, table: Table): NotedRoll {
  const modifiers = modify([], "str", d20Of(wrestler).modifiers.str);
  return { total: table.roll(D6, "pin", wrestler) + sumOf(modifiers), modifiers };
}

/** Armour is no help against a grip. */
function rollToGrip(wrestler: Creature, foe: Creature, table: Table): boolean {
  const { attack, modifiers: own, bonus } = d20Of(wrestler);
  const modifiers = modify([], "attack", attack);
  modify(modifiers, "str", own.str);
  modify(modifiers, "effects", bonus.attack + bonus.melee);
  const ac = 10 + d20Of(foe).modifiers.dex;
  const die = table.roll(D20, "grip", wrestler);
  const total = die + sumOf(modifiers);
  const gripped = hits(die, total, ac);
  table.note?.({
    rule,
    say: gripped ? "wrestling.grips" : "wrestling.slips",
    who: wrestler.id,
    whom: foe.id,
    tone: gripped ? "good" : "bad",
    roll: { total, modifiers },
    aside: { say: "againstAc", who: foe.id, values: { ac } },
  });
  return gripped;
}

const grip: Roll = (match, wrestler, foe, table) => {
  match.tries++;
  if (rollToGrip(wrestler, foe, table)) {
    const roll = strengthRoll(wrestler, table);
    table.note?.({ say: "wrestling.bearsDown", who: wrestler.id, roll });
    match.against = roll.total;
    match.roll = "resist";
    passToFoe(match);
  } else if (match.tries < 2) {
    passToFoe(match);
  } else {
    startRound(match, table);
  }
};

/** A pin must beat the foe's roll, so a tie is an escape. */
const resist: Roll = (match, wrestler, foe, table) => {
  const roll = strengthRoll(wrestler, table);
  const pin = match.against ?? 0;
  match.against = null;
  match.ended = pin > roll.total;
  const told = match.ended
    ? ({ say: "wrestling.held", tone: "bad" } as const)
    : ({ say: "wrestling.escapes", tone: "good" } as const);
  table.note?.({ rule, ...told, who: wrestler.id, values: { pin }, roll });
  if (match.ended) table.note?.({ rule, say: "wrestling.pins", who: foe.id, whom: wrestler.id });
  else if (match.tries < 2) match.roll = "grip";
  else startRound(match, table);
};

const ROLLS = { initiative, grip, resist };

/** Makes all the rolls that this wrestler has in a row, and offers the next to the foe. */
export function wrestleOn(match: Match, wrestler: Creature, foe: Creature, table: Table): void {
  while (!match.ended && match.due === wrestler.id) ROLLS[match.roll](match, wrestler, foe, table);
  if (match.ended) return;
  const step = { match: match.id, after: match.last };
  table.note?.({
    say: `wrestling.due.${match.roll}`,
    who: match.due,
    offers: [
      { say: `wrestle.${match.roll}`, command: { kind: "wrestleOn", ...step } },
      { say: "breakOff", command: { kind: "breakOff", ...step } },
    ],
  });
}
