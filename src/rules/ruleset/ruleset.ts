import * as v from "valibot";

export const SLOTS = ["chassis", "initiative", "surprise", "dying", "morale", "healing"] as const;

/** A rule set is data: one part for each slot, any number of extras, and the options that differ from their defaults. */
export const rulesetSchema = v.object({
  chassis: v.string(),
  initiative: v.string(),
  surprise: v.string(),
  dying: v.string(),
  morale: v.string(),
  healing: v.string(),
  extras: v.array(v.string()),
  roundSeconds: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(600)),
  options: v.record(v.string(), v.union([v.string(), v.number()])),
});

export type Ruleset = v.InferOutput<typeof rulesetSchema>;
