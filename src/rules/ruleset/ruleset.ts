import * as v from "valibot";

export const SLOTS = ["chassis", "initiative", "surprise", "dying", "morale", "healing"] as const;

export const ROUND_SECONDS = { min: 1, max: 600 } as const;

function partFor(job: string): v.GenericSchema<string> {
  return v.pipe(v.string(), v.description(`The id of the part for ${job}.`));
}

/** A rule set is data: one part for each slot, any number of extras, and the options that differ from their defaults. */
export const rulesetSchema = v.object({
  chassis: partFor("attack, defence, damage and the scale of hit points"),
  initiative: partFor("the order of a round"),
  surprise: partFor("surprise"),
  dying: partFor("what happens at 0 hit points"),
  morale: partFor("morale"),
  healing: partFor("rest and healing"),
  extras: v.pipe(v.array(v.string()), v.description("The ids of the extras that are switched on.")),
  roundSeconds: v.pipe(
    v.number(),
    v.integer(),
    v.minValue(ROUND_SECONDS.min),
    v.maxValue(ROUND_SECONDS.max),
    v.description("How far a round moves the world clock."),
  ),
  options: v.pipe(
    v.record(v.string(), v.union([v.string(), v.number()])),
    v.description("Option values by option id. An option that is left out takes its default."),
  ),
});

export type Ruleset = v.InferOutput<typeof rulesetSchema>;
