import { isEqual, sortBy } from "es-toolkit";
import * as v from "valibot";
import { compileRuleset } from "../ruleset/compile";
import type { Rules } from "../ruleset/parts";
import { rulesetSchema } from "../ruleset/ruleset";
import { summarise } from "../ruleset/summary";
import type { Saying } from "../table/note";
import { refuse } from "../table/refusal";
import { action, gmOnly } from "./action";

function summaryOf(rules: Rules): Saying[] {
  return summarise(sortBy(rules.parts, ["id"]), (option) => rules.option(option));
}

/** Tells the table how a round goes: under the world's rules, or under a rule set that the GM is proposing. */
export const postRules = action(v.object({ ruleset: v.optional(rulesetSchema) }), {
  open: true,
  concerns: () => ({}),
  run(draft, { ruleset }, table) {
    gmOnly(draft);
    const compiled = ruleset ? compileRuleset(ruleset) : draft;
    if ("problems" in compiled) refuse(compiled.problems[0]);
    const seconds = compiled.rules.roundSeconds;
    const summary = summaryOf(compiled.rules);
    const inForce = seconds === draft.rules.roundSeconds && isEqual(summary, summaryOf(draft.rules));
    table.note?.({ say: inForce ? "rulesInForce" : "rulesProposed", values: { seconds } });
    for (const saying of summary) table.note?.(saying);
  },
});
