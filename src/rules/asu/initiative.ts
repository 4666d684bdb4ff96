import type { Creature } from "../creature";
import type { GroupRoll, Member } from "../fight/fight";
import { inOrderOf, isCharacter, membersById } from "../fight/individual";
import type { InitiativePart } from "../ruleset/parts";
import type { Dice } from "../table/formula";
import { modify, sumOf } from "../table/note";
import type { World } from "../world";
import { hitDiceNow } from "./lowered-hit-dice";

const RULE = "asu/initiative";
const AHEAD = { first: 1, usual: 0, last: -1 } as const;

function classDieOf({ profile }: Creature): Dice | null {
  const sides = profile.classDie?.die;
  return sides ? { count: 1, sides } : null;
}

function paceOf(creature: Creature | undefined): keyof typeof AHEAD {
  return creature?.profile.classDie?.pace ?? "usual";
}

/** asu/monster-initiative: its hit dice, unrolled. They are kept beside the total to tell when they have changed. */
function byHitDice(world: World, { id, creature }: Member): GroupRoll {
  const hitDice = Math.floor(hitDiceNow(world, creature));
  return { group: id, total: hitDice + creature.profile.initiative, tiebreaks: [hitDice] };
}

/** Every round each character rolls the class die, and the highest goes first. Characters win ties with monsters. */
export const asuInitiative: InitiativePart = {
  id: RULE,
  slot: "initiative",
  requires: ["classDie"],
  provides: ["classDieInitiative"],
  everyRound: true,
  individual: true,
  atOnce: true,
  groupOf: (member) => member.id,
  roll(world, _fight, entrants, table) {
    const members = entrants.flatMap((entrant) => entrant.members);
    table.gather?.(
      members.flatMap(({ creature }) => {
        const dice = classDieOf(creature);
        return dice ? { dice, purpose: "initiative", roller: creature } : [];
      }),
    );
    return members.map((member) => {
      const { id, creature } = member;
      const dice = classDieOf(creature);
      if (!dice) return byHitDice(world, member);
      const modifiers = modify([], "effects", creature.profile.initiative);
      const total = table.roll(dice, "initiative", creature) + sumOf(modifiers);
      table.note?.({ rule: RULE, say: "ownInitiative", who: creature.id, roll: { total, modifiers } });
      return { group: id, total, tiebreaks: [] };
    });
  },
  revise(world, fight, rolls) {
    const members = membersById(fight);
    let changed = false;
    for (const roll of rolls) {
      const member = members.get(roll.group);
      const now = member && roll.tiebreaks.length > 0 ? byHitDice(world, member) : roll;
      changed ||= now.total !== roll.total;
      Object.assign(roll, now);
    }
    return changed;
  },
  order: ({ fight }, rolls) =>
    inOrderOf(fight, rolls, ({ total }, member) => [
      AHEAD[paceOf(member?.creature)],
      total,
      Number(isCharacter(member)),
    ]),
  remark(_world, creature) {
    const pace = paceOf(creature);
    return pace === "usual" ? null : { rule: "asu/monster-initiative", say: `goes.${pace}` };
  },
};
