import type { Creature } from "../creature";
import type { Extra } from "../ruleset/parts";

const rule = "labyrinth/actions";

function knowsSpells({ profile }: Creature): boolean {
  return profile.powers.some(({ source }) => source === "spell");
}

/** A turn is one of: move and melee attack, move and missile attack, run at three times the move, or cast standing still. */
export const turnActions: Extra = {
  id: rule,
  slot: "extra",
  deeds: [
    // An attack may follow its own kind, because claw, claw and bite are all one turn's attack.
    { id: "melee", rule, basic: true, feet: (move) => move, after: ["melee", "charge", "step"] },
    { id: "missile", rule, basic: true, feet: (move) => move, after: ["missile"] },
    { id: "charge", rule: "labyrinth/charge", declared: true, feet: (move) => move, after: [] },
    { id: "run", rule, basic: true, declared: true, feet: (move) => 3 * move, after: [] },
    { id: "cast", rule, basic: true, declared: true, feet: () => 0, after: [], suits: knowsSpells },
    { id: "spell", rule, basic: true, feet: () => 0, after: ["cast"] },
  ],
};
