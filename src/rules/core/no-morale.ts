import type { MoralePart } from "../ruleset/parts";

/** Nobody checks morale. Whether foes fight on is the GM's to say. */
export const noMorale: MoralePart = { id: "core/no-morale", slot: "morale" };
