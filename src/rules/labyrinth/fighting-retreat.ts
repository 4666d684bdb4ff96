import type { Extra } from "../ruleset/parts";

const rule = "labyrinth/fighting-retreat";

/** The whole round goes on withdrawing backwards at half move. It gives foes no free attack. */
export const fightingRetreat: Extra = {
  id: rule,
  slot: "extra",
  deeds: [{ id: "retreat", rule, declared: true, feet: (move) => Math.floor(move / 2), after: [] }],
};
