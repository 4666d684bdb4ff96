import { canAct } from "../core/condition";
import type { Onlooker } from "../core/onlooker";
import type { Creature } from "../creature";
import { hasActed, isSurprised } from "../fight/order";
import type { SurprisePart } from "../ruleset/parts";
import { modify, sumOf, type Modifier } from "../table/note";
import type { World } from "../world";
import { D100, rollCheck, targetFor } from "./check";
import { perceptionOf } from "./dim-light";

const RULE = "warbands/ambush";

/** The target to notice something, before its Difficulty. */
export function watchfulness(world: World, creature: Creature): Modifier[] {
  return [...targetFor(creature, "wis", "perception"), ...perceptionOf(world, creature)];
}

/** The foes of a successful ambusher until they have acted, and the surprised under any surprise part. */
export function isUnaware(world: World, creature: Creature): boolean {
  const { fight, rules } = world;
  const { member } = creature;
  if (!member || fight?.state.round?.number !== 1) return false;
  if (!rules.has(RULE)) return isSurprised(world, creature);
  const ambushed = fight.members.some(({ state }) => state.ambusher && state.side !== member.state.side);
  return ambushed && !hasActed(rules, fight.state.round, member);
}

/** The hidden roll Stealth against the best Perception among their foes. Those who pass head the first round. */
export const ambush: SurprisePart = {
  id: RULE,
  slot: "surprise",
  requires: ["percentile"],
  asks: ["hides"],
  heads: ({ state }) => state.ambusher,
  check(world, fight, _called, table) {
    const able = fight.members.filter(({ creature }) => canAct(world, creature));
    const hidden = able.filter(({ state }) => state.ambusher);
    for (const { state } of fight.members) state.ambusher = false;
    table.gather?.(hidden.map(({ creature }) => ({ dice: D100, purpose: "check", roller: creature })));
    for (const { creature, state } of hidden) {
      const foes = able.filter((other) => other.state.side !== state.side);
      const best = Math.max(0, ...foes.map((foe) => sumOf(watchfulness(world, foe.creature))));
      const target = modify(targetFor(creature, "dex", "stealth"), "bestPerception", -best);
      state.ambusher = rollCheck(creature, target, { rule: RULE, say: "ambush" }, table).passed;
    }
    return [];
  },
  remark: (world, creature) =>
    canAct(world, creature) && isUnaware(world, creature) && noticedAmbush(world) ? { say: "unaware" } : null,
};

/** Marking someone as unaware must not give away an ambusher whom the viewer cannot see. */
function noticedAmbush(world: Onlooker): boolean {
  const members = world.fight?.members ?? [];
  return members.some(({ state, hidden, creature }) => state.ambusher && (!hidden || world.owns?.(creature)));
}
