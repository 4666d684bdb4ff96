import { maxBy } from "es-toolkit";
import type { Creature } from "../creature";
import { narrowModifier } from "../d20/scores";
import { sideOf, type Fight, type Member } from "../fight/fight";
import type { Entrant } from "../fight/initiative";
import { highestFirst } from "../fight/order";
import { option } from "../ruleset/options";
import type { InitiativePart } from "../ruleset/parts";
import type { Dice } from "../table/formula";
import { modify, sumOf, type Modifier } from "../table/note";
import type { World } from "../world";

const D4: Dice = { count: 1, sides: 4 };
const initiativeColumn = option("initiativeColumn", "ordinary", "narrow");

function modifiersOf({ rules }: World, creature: Creature): Modifier[] {
  const dex = rules.chassis.dexModifier(creature);
  const modifiers = modify([], "dex", rules.option(initiativeColumn) === "narrow" ? narrowModifier(dex) : dex);
  return modify(modifiers, "effects", creature.profile.initiative);
}

function quickest(world: World, members: readonly Member[]): Member | undefined {
  return maxBy(members, ({ creature }) => sumOf(modifiersOf(world, creature)));
}

/** The character who rolls for a party: the one picked now, else the last to roll, else the quickest. */
function partyRoller(world: World, fight: Fight, { group, members, roller }: Entrant): Member | undefined {
  const characters = members.filter(({ creature }) => creature.profile.role === "character");
  const last = sideOf(fight.state, group).roller;
  return roller ?? characters.find(({ id }) => id === last) ?? quickest(world, characters);
}

/** Each round a side rolls 1d4: a party adds its roller's DEX modifier, and any other side its highest. */
export const groupInitiative: InitiativePart = {
  id: "agrimoor/group-initiative",
  slot: "initiative",
  options: [initiativeColumn],
  everyRound: true,
  groupOf: (member) => member.state.side,
  roll(world, fight, entrants, table) {
    const rollers = entrants.map((entrant) => partyRoller(world, fight, entrant)?.creature ?? null);
    table.gather?.(rollers.map((roller) => ({ dice: D4, purpose: "initiative", roller })));
    return entrants.map(({ group, members }, index) => {
      const roller = rollers[index] ?? null;
      const counted = roller ?? quickest(world, members)?.creature;
      const modifiers = counted ? modifiersOf(world, counted) : [];
      const total = table.roll(D4, "initiative", roller) + sumOf(modifiers);
      const say = roller ? "initiativeBy" : "initiative";
      table.note?.({ rule: groupInitiative.id, say, side: group, who: roller?.id, roll: { total, modifiers } });
      return { group, total, tiebreaks: [] };
    });
  },
  // agrimoor/simultaneous-tie: only the tied sides share a step.
  order: (_world, rolls) => highestFirst(rolls),
};
