import { minBy } from "es-toolkit";
import { canAct } from "../core/condition";
import type { Creature } from "../creature";
import { option } from "../ruleset/options";
import type { Extra } from "../ruleset/parts";
import { MOST_DICE, type Dice } from "../table/formula";
import type { Note, Offer } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";

export const escapeAt = option("escapeAt", 240, 60, 120, 180, 360, 480);

export const pursuit: Extra = { id: "labyrinth/pursuit", slot: "extra", options: [escapeAt] };

const rule = pursuit.id;
const LEG_SECONDS = 30;

export const PARTIES = ["quarry", "pursuers"] as const;
export type Party = (typeof PARTIES)[number];
export type Runners = Readonly<Record<Party, readonly Creature[]>>;

export interface Chase {
  /** The card that opened it. */
  id: string;
  quarry: string[];
  pursuers: string[];
  /** Yards. The limit is fixed at the start, so that a change of settings leaves a chase alone. */
  gap: number;
  limit: number;
  /** Counts the half minutes. */
  leg: number;
  /** The party that has rolled for this leg and waits for the other. */
  waiting: Party | null;
  covered: number;
  ended: "contact" | "escape" | "abandoned" | null;
  /** The card of its latest step, which keeps undo in order. */
  last: string;
}

function speedOf({ profile }: Creature): number {
  return profile.speed;
}

/** Those who cannot act are left behind, and slow nobody. */
export function ableAmong(world: World, creatures: readonly Creature[]): Creature[] {
  return creatures.filter((creature) => canAct(world, creature));
}

/** A d6 for each full 10 ft of the slowest member's move, and at least one. */
function paceOf(members: readonly Creature[]): Dice {
  const speed = minBy(members.map(speedOf), (feet) => feet) ?? 0;
  return { count: Math.min(MOST_DICE, Math.max(1, Math.floor(speed / 10))), sides: 6 };
}

function offerTo(kind: "pursue" | "abandonPursuit", party: Party, { id, leg }: Chase): Offer {
  return { say: `${kind}.${party}`, command: { kind, chase: id, party, leg } };
}

function gaugeOf({ gap, limit }: Chase): Note["gauge"] {
  return { value: Math.min(limit, Math.max(0, gap)), max: limit };
}

function callForRolls(chase: Chase, say: string, table: Table): void {
  const offers = (["pursue", "abandonPursuit"] as const).flatMap((kind) =>
    PARTIES.map((party) => offerTo(kind, party, chase)),
  );
  const values = { gap: chase.gap, limit: chase.limit };
  table.note?.({ rule, say, values, gauge: gaugeOf(chase), offers });
}

export function openChase(chase: Chase, runners: Runners, table: Table): void {
  table.note?.({ rule, say: "pursuit.begins" });
  for (const party of PARTIES) {
    for (const creature of runners[party]) {
      const aside = { say: "pursuit.speed", who: creature.id, values: { feet: speedOf(creature) } };
      table.note?.({ say: `pursuit.joins.${party}`, who: creature.id, aside });
    }
  }
  callForRolls(chase, "pursuit.gap.opening", table);
}

function stopFleeing(creatures: readonly Creature[]): void {
  for (const { statuses } of creatures) if (statuses.fleeing) statuses.fleeing = null;
}

function finishLeg(world: World, chase: Chase, runners: Runners, gained: number, table: Table): void {
  world.clock.time += LEG_SECONDS;
  chase.gap += gained;
  chase.leg++;
  chase.waiting = null;
  if (chase.gap <= 0) {
    chase.ended = "contact";
    stopFleeing([...runners.quarry, ...runners.pursuers]);
  } else if (chase.gap >= chase.limit) {
    chase.ended = "escape";
  }
  if (!chase.ended) {
    callForRolls(chase, `pursuit.gap.${gained === 0 ? "holds" : gained > 0 ? "widens" : "closes"}`, table);
    return;
  }
  table.note?.({ rule, say: `pursuit.${chase.ended}`, values: { gap: chase.gap }, gauge: gaugeOf(chase) });
}

/** Both parties run at once, so the gap moves only when the second has rolled. */
export function runLeg(
  world: World,
  chase: Chase,
  runners: Runners,
  party: Party,
  roller: Creature,
  table: Table,
): void {
  const dice = table.roll(paceOf(runners[party]), "pursuit", roller);
  const yards = dice * 10;
  table.note?.({ rule, say: `pursuit.covers.${party}`, values: { yards }, roll: { total: dice, modifiers: [] } });
  if (chase.waiting) {
    finishLeg(world, chase, runners, (yards - chase.covered) * (party === "quarry" ? 1 : -1), table);
    return;
  }
  chase.waiting = party;
  chase.covered = yards;
  const other = party === "quarry" ? "pursuers" : "quarry";
  table.note?.({ say: `pursuit.awaited.${other}`, offers: [offerTo("pursue", other, chase)] });
}

/** Ends a chase short of contact or escape. Those who have been run to a standstill are no longer fleeing. */
export function abandon(chase: Chase, runners: Runners, party: Party, why: "givesUp" | "spent", table: Table): void {
  chase.ended = "abandoned";
  if (party === "quarry") stopFleeing(runners.quarry);
  table.note?.({ rule, say: `pursuit.${why}.${party}` });
}
