import type { Creature } from "../creature";
import { sideOf, type Fight, type GroupRoll } from "../fight/fight";
import { compareRolls, highestFirst } from "../fight/order";
import type { InitiativePart } from "../ruleset/parts";
import { D6 } from "../table/formula";
import type { Table } from "../table/table";

const RULE = "labyrinth/cyclical-initiative";

interface Thrower {
  readonly group: string;
  /** Null for the GM. */
  readonly roller: Creature | null;
}

function rollEach(throwers: readonly Thrower[], again: boolean, table: Table): number[] {
  table.gather?.(throwers.map(({ roller }) => ({ dice: D6, purpose: "initiative", roller })));
  return throwers.map(({ group, roller }) => {
    const total = table.roll(D6, "initiative", roller);
    const say = again ? "initiativeAgain" : roller ? "initiativeBy" : "initiative";
    table.note?.({ rule: RULE, say, side: group, who: roller?.id, roll: { total, modifiers: [] } });
    return total;
  });
}

/** A latecomer catches up with the rerolls that others have made, so their order among themselves stands. */
function stillTied(rolls: readonly GroupRoll[]): GroupRoll[] {
  return rolls.filter((roll) =>
    rolls.some(
      (other) => other !== roll && compareRolls(roll, other) === 0 && roll.tiebreaks.length <= other.tiebreaks.length,
    ),
  );
}

function breakTies(fight: Fight, rolls: readonly GroupRoll[], table: Table): void {
  const throwerOf = ({ group }: GroupRoll): Thrower => {
    const { roller } = sideOf(fight.state, group);
    return { group, roller: fight.members.find(({ id }) => id === roller)?.creature ?? null };
  };
  for (let tied = stillTied(rolls); tied.length > 0; tied = stillTied(rolls)) {
    const faces = rollEach(tied.map(throwerOf), true, table);
    for (const roll of tied) roll.tiebreaks = [...roll.tiebreaks, ...faces.splice(0, 1)];
  }
}

/** Each side rolls 1d6 once, ties are rolled again, and that order repeats every round. */
export const cyclicalInitiative: InitiativePart = {
  id: RULE,
  slot: "initiative",
  everyRound: false,
  groupOf: (member) => member.state.side,
  roll(_world, _fight, entrants, table) {
    const throwers = entrants.map(({ group, roller }) => ({ group, roller: roller?.creature ?? null }));
    const totals = rollEach(throwers, false, table);
    return entrants.map(({ group }, index) => ({ group, total: totals[index] ?? 0, tiebreaks: [] }));
  },
  order({ fight }, rolls, table) {
    // A late side may have tied with one that has had its turn, and so is not among those being ordered.
    if (fight) breakTies(fight, fight.state.round?.rolls ?? rolls, table);
    return highestFirst(rolls);
  },
};
