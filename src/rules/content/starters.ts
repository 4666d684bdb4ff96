import type { ChassisId } from "../chassis";
import { PRESETS } from "../ruleset/presets";

export type PresetId = keyof typeof PRESETS;

/** A column and a row of the starter map, counted from 0 at its top left. */
type Square = readonly [column: number, row: number];

/** In squares. */
export const STARTER_MAP = { columns: 16, rows: 12 };

/** The two front ranks stand toe to toe, so that the first attack needs no move. */
const POSTS = { van: [7, 5], flank: [7, 6], scout: [5, 4], rear: [5, 7] } as const satisfies Record<string, Square>;
export type Post = keyof typeof POSTS;

// prettier-ignore
const FOES: Record<ChassisId, Readonly<Record<string, readonly Square[]>>> = {
  d20: { goblin: [[8, 5], [8, 6], [9, 4], [9, 7]], hobgoblin: [[10, 5]] },
  percentile: { brigand: [[8, 5], [8, 6]], "brigand-archer": [[11, 4]], "brigand-captain": [[10, 6]] },
  classDie: { skeleton: [[8, 5], [8, 6], [9, 4]], zombie: [[10, 6]], "giant-bat": [[10, 3]] },
};

/** An actor from a compendium, and where its tokens stand. */
export interface Placing {
  readonly pack: "parties" | "monsters";
  readonly slug: string;
  readonly squares: readonly Square[];
}

export function heroSlug(preset: PresetId, post: string): string {
  return `${preset}/${post}`;
}

export function starterFight(preset: PresetId): Placing[] {
  const party = Object.entries(POSTS).map(([post, square]): Placing => ({
    pack: "parties",
    slug: heroSlug(preset, post),
    squares: [square],
  }));
  const foes = Object.entries(FOES[PRESETS[preset].chassis]).map(([slug, squares]): Placing => ({
    pack: "monsters",
    slug,
    squares,
  }));
  return [...party, ...foes];
}
