import type { Creature } from "../creature";
import { inOrderOf } from "../fight/individual";
import type { InitiativePart } from "../ruleset/parts";
import { modify, sumOf, type Modifier } from "../table/note";
import type { World } from "../world";
import { D100, judge, rollCheck, targetFor } from "./check";
import { perceptionOf } from "./dim-light";

const RULE = "warbands/initiative";

function targetOf(world: World, creature: Creature): Modifier[] {
  const parts = [...targetFor(creature, "dex", "perception"), ...perceptionOf(world, creature)];
  return modify(parts, "effects", creature.profile.initiative);
}

/** Everyone rolls d100 under DEX + Perception, once. Successes go before failures, each lowest first. */
export const warbandsInitiative: InitiativePart = {
  id: RULE,
  slot: "initiative",
  requires: ["percentile"],
  everyRound: false,
  individual: true,
  lowestFirst: true,
  groupOf: (member) => member.id,
  roll(world, _fight, entrants, table) {
    const members = entrants.flatMap((entrant) => entrant.members);
    table.gather?.(members.map(({ creature }) => ({ dice: D100, purpose: "check", roller: creature })));
    return members.map(({ id, creature }) => {
      const saying = { rule: RULE, say: "initiativeCheck" };
      const { roll, target } = rollCheck(creature, targetOf(world, creature), saying, table);
      return { group: id, total: roll, tiebreaks: [target] };
    });
  },
  order: (world, rolls) =>
    inOrderOf(world.fight, rolls, ({ total, tiebreaks }, member) => {
      const target = tiebreaks[0] ?? (member ? sumOf(targetOf(world, member.creature)) : 0);
      return [Number(judge(target, total).passed), -total, target];
    }),
};
