import type { Extra } from "../ruleset/parts";

export interface EgoWeapon {
  readonly id: string;
}

export const egoWeapons: Extra = { id: "asu/ego-weapon", slot: "extra" };
