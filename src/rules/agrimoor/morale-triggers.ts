import { difference } from "es-toolkit";
import { helplessness } from "../core/condition";
import { membersOf, MORALE_TRIGGERS, sidesIn, type Fight, type MoraleTrigger } from "../fight/fight";
import { option } from "../ruleset/options";
import type { MoralePart } from "../ruleset/parts";
import type { Table } from "../table/table";
import type { World } from "../world";
import { checkMorale, flagCowards, hasMorale, kindsAmong, NEVER_FIGHTS, rollsMorale } from "./morale-check";

const RULE = "agrimoor/morale-triggers";
const moraleRoll = option("moraleRoll", "offered", "atOnce");

/** A side's first death, and half of it (rounded up, with reinforcements) killed or incapacitated. */
function triggersMet(world: World, fight: Fight, side: string): MoraleTrigger[] {
  const members = membersOf(fight, side);
  const gone = fight.carriedOff.filter((its) => its === side).length;
  const down = members.filter(({ creature, defeated }) => defeated || helplessness(world, creature));
  const met = {
    firstDeath: gone > 0 || down.some(({ creature, defeated }) => defeated || creature.vitals.life === "dead"),
    halfDown: gone + down.length >= Math.ceil((gone + members.length) / 2),
  };
  return MORALE_TRIGGERS.filter((trigger) => met[trigger]);
}

export function moraleDue({ state }: Fight, side: string): readonly MoraleTrigger[] {
  return state.morale.find((record) => record.side === side)?.due ?? [];
}

export function checkSide(world: World, fight: Fight, side: string, adjustment: number, table: Table): void {
  const record = fight.state.morale.find((its) => its.side === side);
  if (record) record.due = [];
  const creatures = membersOf(fight, side).map((member) => member.creature);
  checkMorale(world, creatures, adjustment, table);
}

/** Each trigger fires once, and both in one round make one check. */
function fireTriggers(world: World, fight: Fight, side: string, table: Table): boolean {
  let record = fight.state.morale.find((its) => its.side === side);
  const fresh = triggersMet(world, fight, side).filter((trigger) => !record?.fired.includes(trigger));
  if (fresh.length === 0) return false;
  if (!record) fight.state.morale.push((record = { side, fired: [], due: [] }));
  record.fired.push(...fresh);
  if (!membersOf(fight, side).some(({ creature }) => rollsMorale(world, creature))) return false;

  record.due.push(...fresh);
  const atOnce = world.rules.option(moraleRoll) === "atOnce";
  table.note?.({
    rule: RULE,
    say: `moraleDue.${fresh.length > 1 ? "both" : fresh.join()}`,
    side,
    secret: true,
    offers: atOnce ? [] : [{ say: "morale", command: { kind: "morale", combat: fight.id, side, onlyIfDue: true } }],
  });
  if (atOnce) checkSide(world, fight, side, 0, table);
  return true;
}

/**
 * Notes the triggers that are met now. The function that it returns arms again any that an undo has since taken away,
 * and no other: one that reinforcements have outgrown stays fired.
 */
export function watchMorale(world: World): () => void {
  const { fight } = world;
  const wereMet = new Map(fight?.state.morale.map(({ side }) => [side, triggersMet(world, fight, side)]));
  return () => {
    if (!fight) return;
    for (const record of fight.state.morale) {
      const lifted = difference(wereMet.get(record.side) ?? [], triggersMet(world, fight, record.side));
      record.fired = difference(record.fired, lifted);
      record.due = difference(record.due, lifted);
    }
  };
}

export const morale: MoralePart = {
  id: "agrimoor/morale-check",
  slot: "morale",
  options: [moraleRoll],
  fightBegins(world, fight, table): void {
    const creatures = fight.members.map((member) => member.creature);
    const cowards = creatures.filter((one) => one.profile.morale === NEVER_FIGHTS && hasMorale(world, one));
    for (const kind of kindsAmong(cowards)) flagCowards(kind, table);
  },
  roundEnds: (world, fight, table) =>
    sidesIn(fight).filter((side) => fireTriggers(world, fight, side, table)).length > 0,
};
