import { sum } from "es-toolkit";
import { growthOf, levelToRoll } from "../creation/growth";
import { advancementOf } from "../creation/level-up";
import type { Creature } from "../creature";
import type { Note } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";
import { primeBonus } from "./prime-requisites";

export interface Haul {
  /** The experience for foes. */
  readonly foes: number;
  readonly gold: number;
  readonly other: number;
}

export function hasExperience({ rules }: Pick<World, "rules">): boolean {
  return rules.chassis.id !== "percentile";
}

/** A gold piece is worth a point. */
export function experienceIn(world: World, { foes, gold, other }: Haul): number {
  return hasExperience(world) ? foes + gold + other : 0;
}

function halvesOf({ profile }: Creature): number {
  return profile.role === "character" ? 2 : 1;
}

/** No coin is lost: those left over go one each down the list. */
function splitGold(gold: number, halves: readonly number[]): number[] {
  const even = halves.map((its) => Math.floor((gold * its) / sum(halves)));
  const over = gold - sum(even);
  return even.map((coins, index) => coins + (index < over ? 1 : 0));
}

function risingOf(world: World, creature: Creature): Note[] {
  const growth = growthOf(world, creature);
  const { nextXp = null, top = 0 } = advancementOf(creature) ?? {};
  if (!growth || nextXp === null || growth.xp < nextXp || growth.level >= top) return [];
  const { id: who } = creature;
  const level = growth.level + 1;
  const offers =
    level === levelToRoll(growth) ? [{ say: "spoils.rise", command: { kind: "levelUp", who, level } }] : [];
  return [{ say: "spoils.mayRise", who, values: { level }, tone: "good", offers }];
}

/** `share` is its part of the experience, before its prime requisite. */
function pay(world: World, creature: Creature, share: number, gold: number): Note {
  const { id: who, affairs, profile } = creature;
  const growth = growthOf(world, creature);
  const { prime, percent } = primeBonus(profile);
  const xp = Math.floor((share * (100 + percent)) / 100);
  affairs.gold += gold;
  if (growth) growth.xp += xp;
  const gain = growth ? (gold > 0 ? "both" : "xp") : "gold";
  const say = `spoils.${halvesOf(creature) === 1 ? "half" : "full"}.${gain}`;
  const bonus = { say: "spoils.prime", who, values: { share, signed: percent, term: `prime.${prime}` } };
  return { say, who, values: { xp, gold }, ...(percent !== 0 && share > 0 ? { aside: bonus } : {}) };
}

/** A character has a share and a retainer a half. */
export function shareOut(world: World, sharers: readonly Creature[], haul: Haul, table: Table): void {
  const party = sharers.toSorted((a, b) => halvesOf(b) - halvesOf(a));
  const halves = party.map(halvesOf);
  const xp = experienceIn(world, haul);
  const purses = splitGold(haul.gold, halves);
  const values = { ...haul, xp, shares: sum(halves) / 2 };
  table.note?.({ say: `spoils.shared.${xp === 0 ? "gold" : haul.gold > 0 ? "both" : "xp"}`, values });
  if (xp > Math.max(haul.foes, haul.gold, haul.other)) table.note?.({ say: "spoils.sources", values });
  for (const [index, creature] of party.entries()) {
    const note = pay(world, creature, Math.floor((xp * halvesOf(creature)) / sum(halves)), purses[index] ?? 0);
    table.note?.(note);
  }
  if (xp > 0) for (const note of party.flatMap((creature) => risingOf(world, creature))) table.note?.(note);
}
