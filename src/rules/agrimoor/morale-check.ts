import { groupBy } from "es-toolkit";
import { isFighting } from "../core/condition";
import type { Creature } from "../creature";
import { TWO_D6 } from "../table/formula";
import type { Note, Offer } from "../table/note";
import { within } from "../table/refusal";
import type { Table } from "../table/table";
import type { World } from "../world";

export const NEVER_FIGHTS = 2;
export const NEVER_BREAKS = 12;

/** Characters choose for themselves, retainers check loyalty, and core/missing-stats spares those with no score. */
export function hasMorale(world: World, creature: Creature): boolean {
  const { role, morale } = creature.profile;
  // core/no-morale
  if (!world.rules.has("agrimoor/morale-check")) return false;
  if (morale === null || role === "character" || role === "retainer") return false;
  return isFighting(world, creature) && !creature.member?.state.broken;
}

/** agrimoor/morale-two-successes */
function isProven(creature: Creature): boolean {
  return (creature.member?.state.nerve ?? 0) >= 2;
}

/** Whether dice could change anything for this creature. */
export function rollsMorale(world: World, creature: Creature): boolean {
  const { morale } = creature.profile;
  return hasMorale(world, creature) && morale !== NEVER_FIGHTS && morale !== NEVER_BREAKS && !isProven(creature);
}

export type Kind = readonly [Creature, ...Creature[]];

export function kindsAmong(creatures: readonly Creature[]): Kind[] {
  const kinds = groupBy(creatures, (one) => `${one.profile.kind} ${one.profile.morale} ${isProven(one)}`);
  return Object.values(kinds).flatMap(([first, ...rest]) => (first ? [[first, ...rest] as const] : []));
}

function kindNote(kind: Kind, rule: string, say: string): Note {
  return { rule, say, who: kind[0].id, values: { count: kind.length }, secret: true };
}

export function giveUpOffers(creatures: readonly Creature[]): Offer[] {
  const who = creatures.map(({ id }) => id);
  return (["fleeing", "surrendered"] as const).map((how) => ({ say: how, command: { kind: "giveUp", who, how } }));
}

/** agrimoor/morale-check: 2d6 over the score breaks them. agrimoor/morale-adjustment moves the score, not the roll. */
function rollKind(kind: Kind, score: number, adjustment: number, table: Table): void {
  const total = table.roll(TWO_D6, "morale", null);
  const holds = total <= score + adjustment;
  for (const { member } of kind) {
    if (member && holds) member.state.nerve++;
    else if (member) member.state.broken = true;
  }
  const rule = holds && isProven(kind[0]) ? "agrimoor/morale-two-successes" : "agrimoor/morale-check";
  table.note?.({
    ...kindNote(kind, rule, holds ? (isProven(kind[0]) ? "morale.proven" : "morale.holds") : "morale.breaks"),
    tone: holds ? "good" : "bad",
    roll: { total, modifiers: [] },
    aside: { say: adjustment ? "moraleAdjusted" : "moraleScore", values: { score, signed: adjustment } },
    offers: holds ? undefined : giveUpOffers(kind),
  });
}

/** One roll for each kind of creature. */
export function checkMorale(world: World, creatures: readonly Creature[], adjustment: number, table: Table): void {
  within("moraleAdjustment", adjustment, -2, 2);
  const kinds = kindsAmong(creatures.filter((creature) => hasMorale(world, creature)));
  const rolling = kinds.filter(([first]) => rollsMorale(world, first));
  table.gather?.(rolling.map(() => ({ dice: TWO_D6, purpose: "morale", roller: null })));
  for (const kind of kinds) {
    const score = kind[0].profile.morale;
    if (score !== null && rolling.includes(kind)) rollKind(kind, score, adjustment, table);
    else if (score === NEVER_FIGHTS) flagCowards(kind, table);
    else if (score === NEVER_BREAKS) table.note?.(kindNote(kind, "agrimoor/morale-extremes", "morale.neverBreaks"));
    else table.note?.(kindNote(kind, "agrimoor/morale-two-successes", "morale.alreadyProven"));
  }
}

export function flagCowards(kind: Kind, table: Table): void {
  table.note?.({ ...kindNote(kind, "agrimoor/morale-extremes", "morale.neverFights"), offers: giveUpOffers(kind) });
}

export function giveUp(creatures: readonly Creature[], how: "fleeing" | "surrendered", table: Table): void {
  for (const creature of creatures) {
    creature.statuses[how] = true;
    if (creature.member) creature.member.state.broken = false;
    table.note?.({ rule: "agrimoor/morale-check", say: `givesUp.${how}`, who: creature.id });
  }
}
