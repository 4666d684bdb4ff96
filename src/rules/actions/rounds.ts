import * as v from "valibot";
import { canAct } from "../core/condition";
import { editSide, momentOf, type Fight, type GroupRoll, type Member } from "../fight/fight";
import { entrantsIn, openRolls, rollFor, subjectOf, takeRolls, unrolled, type Entrant } from "../fight/initiative";
import { compareRolls } from "../fight/order";
import * as rounds from "../fight/rounds";
import type { Saying } from "../table/note";
import { refuse, within } from "../table/refusal";
import { action, gmOnly, name, names, own, theFight, theMember, theRound, type Concerns, type Draft } from "./action";

const inCombat = ({ combat }: { combat: string }): Concerns => ({ combat });

export const begin = action(v.object({ combat: name, surprise: v.optional(v.boolean(), false) }), {
  open: true,
  concerns: inCombat,
  run(draft, { surprise }, table) {
    gmOnly(draft);
    const fight = theFight(draft);
    if (!fight.state.round) rounds.begin(draft, fight, surprise, table);
  },
});

const MOVES = { step: rounds.advance, round: rounds.advanceRound, back: rounds.stepBack, backRound: rounds.roundBack };

/** `from` is the moment that the GM saw, so a second click on the same button moves nothing. */
export const advance = action(
  v.object({
    combat: name,
    by: v.optional(v.picklist(["step", "round", "back", "backRound"]), "step"),
    from: v.optional(name),
  }),
  {
    open: true,
    concerns: inCombat,
    run(draft, { by, from }, table) {
      gmOnly(draft);
      const fight = theFight(draft);
      if (from === undefined || from === momentOf(fight.state)) MOVES[by](draft, fight, theRound(draft), table);
    },
  },
);

export const endTurn = action(
  v.object({ combat: name, member: name, done: v.optional(v.boolean(), true), from: v.optional(name) }),
  {
    open: true,
    concerns: inCombat,
    run(draft, { member: id, done, from }, table) {
      const fight = theFight(draft);
      const member = theMember(draft, id);
      const round = theRound(draft);
      own(draft, member.creature.id);
      if (from !== undefined && from !== momentOf(fight.state)) return;
      if (done) rounds.endTurn(draft, fight, round, member, table);
      else round.done = round.done.filter((other) => other !== id);
    },
  },
);

function aboutGroup(fight: Fight, group: string, ofSide: string, ofOne: string): Saying {
  const subject = subjectOf(fight, group);
  return { say: subject.who ? ofOne : ofSide, ...subject };
}

/** A player rolls as one of their own: the one named, else their quickest. */
function rollerFor(draft: Draft, { group, members }: Entrant, named: string | undefined): Member | undefined {
  if (named !== undefined) {
    const member = theMember(draft, named);
    own(draft, member.creature.id);
    if (!canAct(draft, member.creature) || !members.includes(member)) {
      const { side } = subjectOf(theFight(draft), group);
      refuse({ say: side ? "cannotRollFor" : "unableToRoll", who: member.creature.id, side });
    }
    return member;
  }
  if (draft.byGm) return undefined;
  const rank = ({ creature }: Member): number =>
    (creature.profile.role === "character" ? 100 : 0) + draft.rules.chassis.dexModifier(creature);
  const [best] = members.filter(({ creature }) => draft.owns(creature)).sort((a, b) => rank(b) - rank(a));
  return best ?? refuse(aboutGroup(theFight(draft), group, "notYourSide", "notYours"));
}

/** Everyone whom this user runs and who has yet to roll. */
function ownEntrants(draft: Draft, fight: Fight, rolls: readonly GroupRoll[]): Entrant[] {
  const mine = unrolled(draft, fight, rolls).filter(({ members }) => members.some((one) => draft.owns(one.creature)));
  return mine.length > 0 ? mine : refuse({ say: "nothingToRoll" });
}

function entrantNamed(draft: Draft, fight: Fight, group: string): Entrant {
  const entrant = entrantsIn(draft, fight).find((its) => its.group === group);
  return entrant ?? refuse(aboutGroup(fight, group, "nobodyAble", "unableToRoll"));
}

export const rollInitiative = action(
  v.object({
    combat: name,
    /** A side or a member. Without it, all that the user runs and that have yet to roll, or those of `among`. */
    group: v.optional(name),
    among: v.optional(names),
    roller: v.optional(name),
    /** Only for this round, as on the card that calls for the roll. */
    round: v.optional(v.number()),
    /** The GM replaces a roll that has been made. */
    again: v.optional(v.boolean(), false),
  }),
  {
    concerns: inCombat,
    run(draft, { group, among, roller: named, round: number, again }, table) {
      const fight = theFight(draft);
      const { round } = fight.state;
      const rolls = openRolls(draft, fight) ?? refuse({ rule: "agrimoor/round-order", say: "initiativeClosed" });
      const passed = number !== undefined && (number !== round?.number || rolls !== round.rolls);
      if (again) gmOnly(draft);
      else if (passed || rolls.some((roll) => roll.group === group)) {
        refuse(group ? aboutGroup(fight, group, "alreadyRolled", "hasRolled") : { say: "nothingToRoll" });
      }
      const wanted = group ? [entrantNamed(draft, fight, group)] : ownEntrants(draft, fight, again ? [] : rolls);
      const entrants = wanted
        .filter((entrant) => among?.includes(entrant.group) ?? true)
        .map((entrant) => ({ ...entrant, roller: rollerFor(draft, entrant, named) }));
      for (const { group: side, roller } of entrants) {
        if (roller?.state.side === side) editSide(fight.state, side, { roller: roller.id });
      }
      rollFor(draft, fight, rolls, entrants, table);
      if (rolls === round?.rolls) takeRolls(draft, fight, round, table);
    },
  },
);

/** For a table that rolls its own dice, and for modules that call Foundry's `setInitiative`. */
export const setInitiative = action(v.object({ combat: name, group: name, total: v.number() }), {
  open: true,
  concerns: inCombat,
  run(draft, { group, total }, table) {
    gmOnly(draft);
    const fight = theFight(draft);
    const rolls = openRolls(draft, fight) ?? refuse({ rule: "agrimoor/round-order", say: "initiativeClosed" });
    const entered = { group, total: within("initiative", total, -99, 999), tiebreaks: [] };
    const index = rolls.findIndex((roll) => roll.group === group);
    const old = rolls[index];
    if (old && compareRolls(old, entered) === 0) return;
    rolls[old ? index : rolls.length] = entered;
    if (rolls === fight.state.round?.rolls) takeRolls(draft, fight, fight.state.round, table);
  },
});
