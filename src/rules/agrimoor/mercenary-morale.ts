import { clamp } from "es-toolkit";
import type { Extra } from "../ruleset/parts";
import { modify, sumOf, type Modifier } from "../table/note";
import { NEVER_BREAKS, NEVER_FIGHTS } from "./morale-check";

export const mercenaryMorale: Extra = { id: "agrimoor/mercenary-morale", slot: "extra" };

/** Troops of no type keep the morale that is written on their sheet. */
export const TROOP_TYPES = ["none", "militia", "horde", "trained"] as const;

const BASE_MORALE = { militia: 6, horde: 7, trained: 8 };

export interface Troop {
  readonly type: (typeof TROOP_TYPES)[number];
  readonly mounted: boolean;
  readonly elite: boolean;
  readonly fanatic: boolean;
  /** From −2 for abuse and heavy losses to +2 for riches and excitement. */
  readonly conditions: number;
}

export function troopMorale(troop: Troop): { terms: Modifier[]; score: number } | null {
  if (troop.type === "none") return null;
  const terms = modify([], troop.type, BASE_MORALE[troop.type]);
  modify(terms, "mounted", troop.mounted ? 1 : 0);
  modify(terms, "elite", troop.elite ? 1 : 0);
  modify(terms, "fanatic", troop.fanatic ? 2 : 0);
  modify(terms, "conditions", troop.conditions);
  return { terms, score: clamp(sumOf(terms), NEVER_FIGHTS, NEVER_BREAKS) };
}
