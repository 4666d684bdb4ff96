import { mayMakeFreeAttack } from "../fight/free-attacks";
import type { Extra } from "../ruleset/parts";
import { modify } from "../table/note";
import { demur } from "../world";

const rule = "labyrinth/running-away";
const FROM_BEHIND = 2;

/** Throw away any shield and flee at three times the move. Foes in melee get a free attack from behind at +2. */
export const runningAway: Extra = {
  id: rule,
  slot: "extra",
  requires: ["smallHitPoints"],
  deeds: [{ id: "flee", rule, declared: true, feet: (move) => 3 * move, after: [] }],
  provokes: "flee",
  circumstances: [{ id: "flee", rule, only: "melee" }],
  deedDeclared(world, creature, deed, { moved, engaged }, table): void {
    // A warning must not give away a hidden foe.
    const inMelee = engaged.some((foe) => !foe.member?.hidden && mayMakeFreeAttack(world, foe));
    if (deed === "run" && moved === 0 && inMelee) {
      demur(world, { rule, say: "runsFromMelee", who: creature.id, waiver: "ask" });
    }
    const { shields } = creature.profile;
    if (deed !== "flee" || shields.length === 0) return;
    for (const id of shields) creature.kit[id] = { ...creature.kit[id], dropped: true };
    table.note?.({ rule, say: "dropsShield", who: creature.id });
  },
  adjust(situation): void {
    const { circumstances, missile } = situation.strike;
    if (missile || !circumstances.includes("flee")) return;
    modify(situation.toHit, "fromBehind", FROM_BEHIND);
    situation.pastShield = true;
  },
};
