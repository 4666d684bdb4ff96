import type { Extra } from "../ruleset/parts";

const rule = "labyrinth/crossbow";

/** Loading and firing takes the whole round, with no movement. */
export const crossbow: Extra = {
  id: rule,
  slot: "extra",
  deeds: [
    {
      id: "crossbow",
      rule,
      declared: true,
      feet: () => 0,
      after: ["crossbow"],
      suits: ({ profile }) => profile.weapons.some((weapon) => weapon.crossbow),
    },
  ],
};
