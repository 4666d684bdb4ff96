import { countBy } from "es-toolkit";
import type { Creature } from "../creature";
import { sideOf, type Fight, type GroupRoll, type Member } from "../fight/fight";
import { inOrderOf, isCharacter } from "../fight/individual";
import type { Entrant } from "../fight/initiative";
import type { Placed } from "../fight/order";
import { option } from "../ruleset/options";
import type { InitiativePart, Rules } from "../ruleset/parts";
import { D20 } from "../table/formula";
import { modify, sumOf } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";

const RULE = "south-house/initiative";
const ordinaryFoes = option("ordinaryFoes", "together", "last");

function isOrdinary({ creature: { profile } }: Placed): boolean {
  return profile.role !== "character" && !profile.unique;
}

/** What an empty Air field stands for. */
export function usualAir(rules: Rules, creature: Creature): number {
  return creature.profile.role === "monster" ? 0 : rules.chassis.dexModifier(creature);
}

function airOf(rules: Rules, creature: Creature): number {
  return creature.profile.air ?? usualAir(rules, creature);
}

/** The most frequent modifier among them, and the higher on a tie. */
export function commonAir(rules: Rules, members: readonly Member[]): number {
  const airs = members.map(({ creature }) => airOf(rules, creature) + creature.profile.initiative);
  const counts = countBy(airs, (air) => air);
  return airs.sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0) || b - a)[0] ?? 0;
}

/** south-house/ordinary-foes-last */
function ordinaryGoLast(rules: Rules): boolean {
  return rules.option(ordinaryFoes) === "last";
}

function loner({ members }: Entrant): Creature | null {
  return members.find((member) => !isOrdinary(member))?.creature ?? null;
}

function rollAlone({ rules }: World, group: string, creature: Creature, table: Table): GroupRoll {
  const modifiers = modify(modify([], "air", airOf(rules, creature)), "effects", creature.profile.initiative);
  const total = table.roll(D20, "initiative", creature) + sumOf(modifiers);
  table.note?.({ rule: RULE, say: "ownInitiative", who: creature.id, roll: { total, modifiers } });
  return { group, total, tiebreaks: [sumOf(modifiers)] };
}

function rollTogether({ rules }: World, fight: Fight, { group, members }: Entrant, table: Table): GroupRoll {
  const air = sideOf(fight.state, group).air ?? commonAir(rules, members);
  // The side itself may be in plain sight, in the person of its chief.
  const about = { side: group, secret: members.every(({ hidden }) => hidden) };
  if (ordinaryGoLast(rules)) {
    table.note?.({ rule: "south-house/ordinary-foes-last", say: "ordinaryLast", ...about });
    return { group, total: air, tiebreaks: [air] };
  }
  const total = table.roll(D20, "initiative", null) + air;
  table.note?.({ rule: RULE, say: "ordinaryInitiative", ...about, roll: { total, modifiers: modify([], "air", air) } });
  return { group, total, tiebreaks: [air] };
}

/** d20 + Air, once, highest first. The ordinary members of a side share one roll. */
export const southHouseInitiative: InitiativePart = {
  id: RULE,
  slot: "initiative",
  options: [ordinaryFoes],
  everyRound: false,
  individual: true,
  groupOf: (member) => (isOrdinary(member) ? member.state.side : member.id),
  unnumbered: (rules, member) => isOrdinary(member) && ordinaryGoLast(rules),
  roll(world, fight, entrants, table) {
    const rollers = entrants.map(loner).filter((roller) => roller !== null || !ordinaryGoLast(world.rules));
    table.gather?.(rollers.map((roller) => ({ dice: D20, purpose: "initiative", roller })));
    return entrants.map((entrant) => {
      const creature = loner(entrant);
      return creature ? rollAlone(world, entrant.group, creature, table) : rollTogether(world, fight, entrant, table);
    });
  },
  // A common modifier that the GM changes after the roll takes the place of the one that went into it.
  revise(_world, { state }, rolls) {
    let changed = false;
    for (const roll of rolls) {
      const { air } = sideOf(state, roll.group);
      const [was] = roll.tiebreaks;
      if (air === null || was === undefined || air === was) continue;
      Object.assign(roll, { total: roll.total + air - was, tiebreaks: [air] });
      changed = true;
    }
    return changed;
  },
  order: ({ fight, rules }, rolls) =>
    inOrderOf(fight, rolls, ({ total, tiebreaks }, member) => [
      Number(member !== undefined || !ordinaryGoLast(rules)),
      total,
      tiebreaks[0] ?? (member ? airOf(rules, member.creature) : 0),
      Number(isCharacter(member)),
    ]),
};
