import { sum } from "es-toolkit";
import * as v from "valibot";
import { ABILITIES } from "../d20/scores";
import type { Rules } from "../ruleset/parts";
import { refuse, within } from "../table/refusal";
import { SKILLS, STARTING_POINTS } from "../warbands/stats";
import { KITS, type Kit } from "./kits";
import { vocationNamed, type Vocation } from "./vocations";

const LONGEST_NAME = 200;

/** Everything that a person chooses about a new character. */
export const planSchema = v.object({
  name: v.string(),
  scores: v.object(v.entriesFromList(ABILITIES, v.number())),
  training: v.record(v.picklist(SKILLS), v.number()),
  vocation: v.string(),
  kit: v.string(),
});

export type Plan = v.InferOutput<typeof planSchema>;

/** What the dice give it. Where hit points follow from attributes, none are rolled. */
export const fortuneSchema = v.object({
  hp: v.nullable(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100))),
  gold: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100)),
});

export type Fortune = v.InferOutput<typeof fortuneSchema>;
export type Range = readonly [min: number, max: number];

export const TRAINING_RANGE: Range = [0, 100];

export function scoreRange({ class: trained }: Vocation): Range {
  return trained ? [3, 18] : [1, 100];
}

export function pointsLeft(scores: readonly number[]): number {
  return STARTING_POINTS - sum(scores);
}

/** Refuses a plan that these rules do not allow, and otherwise looks up what it names. */
export function checkPlan(rules: Rules, plan: Plan): { vocation: Vocation; kit: Kit } {
  const vocation = vocationNamed(rules, plan.vocation);
  const kit = vocation.kits.find((id) => id === plan.kit) ?? refuse({ say: "creation.notOffered" });
  if (!plan.name.trim() || plan.name.length > LONGEST_NAME)
    refuse({ say: "creation.badName", values: { most: LONGEST_NAME } });
  for (const ability of ABILITIES) within(ability, plan.scores[ability], ...scoreRange(vocation));
  for (const training of Object.values(plan.training)) within("training", training, ...TRAINING_RANGE);
  const left = vocation.class ? 0 : pointsLeft(Object.values(plan.scores));
  if (left !== 0) {
    const values = { points: Math.abs(left), of: STARTING_POINTS };
    refuse({ say: left > 0 ? "creation.pointsLeft" : "creation.pointsOver", values });
  }
  return { vocation, kit: KITS[kit] };
}
