import type { Extra } from "../ruleset/parts";

const rule = "labyrinth/five-foot-step";

/** Someone in melee may move 5 ft. They may attack and then step back, but no shot may follow the step. */
export const fiveFootStep: Extra = {
  id: rule,
  slot: "extra",
  deeds: [{ id: "step", rule, declared: true, feet: (move) => Math.min(5, move), after: ["melee", "missile"] }],
};
