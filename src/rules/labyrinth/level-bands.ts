import type { Extra } from "../ruleset/parts";

export const levelBands: Extra = { id: "labyrinth/level-bands", slot: "extra", requires: ["smallHitPoints"] };

const NAME_LEVEL = 9;

/** Each from the level at which it is reached. */
const BANDS = { normal: 0, low: 1, mid: 4, high: 7, name: NAME_LEVEL, legend: 15 };
const MILESTONES = { renowned: 8, lord: 10, greatLord: 12, highestLord: 14, legend: 15, greatestHero: 20 };

export interface Renown {
  readonly band: string;
  /** The last one passed. */
  readonly milestone: string | null;
  readonly dominion: boolean;
}

function reached(steps: Record<string, number>, level: number): string | null {
  return Object.entries(steps).findLast(([, from]) => level >= from)?.[0] ?? null;
}

export function renownAt(level: number): Renown {
  const band = reached(BANDS, level) ?? "normal";
  return { band, milestone: reached(MILESTONES, level), dominion: level >= NAME_LEVEL };
}
