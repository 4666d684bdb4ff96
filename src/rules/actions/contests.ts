import * as v from "valibot";
import { hindrance } from "../core/condition";
import { mustBeAble } from "../core/volley";
import type { Creature } from "../creature";
import * as chases from "../labyrinth/pursuit";
import { PARTIES, pursuit, type Chase, type Runners } from "../labyrinth/pursuit";
import * as matches from "../labyrinth/wrestling";
import { wrestling, type Match } from "../labyrinth/wrestling";
import type { Saying } from "../table/note";
import { objectionTo, refuse, within } from "../table/refusal";
import { action, creatures, name, names, own, mustBeInForce, type Draft } from "./action";

/** Each side must see the other's cards to answer them, so no roll mode hides one. */
const CONTEST = { undoable: true, open: true };

function openThread<State extends object>(draft: Draft, state: State): State {
  return Object.assign(draft.thread<State>(draft.stamp), state);
}

/** A contest that has been opened and has neither ended nor been undone, marked as having taken this step. */
function carryOn<State extends Chase | Match>(
  draft: Draft,
  card: string,
  rule: string,
  isDue: (state: State) => boolean,
): State {
  const state = draft.thread<State>(card) as State;
  if (state.id !== card || state.ended || !isDue(state)) refuse({ rule, say: "contestMovedOn" });
  state.last = draft.stamp;
  return state;
}

/** Leaves out those whose token or actor has been deleted. */
function stillThere(draft: Draft, ids: readonly string[]): Creature[] {
  return creatures(
    draft,
    ids.filter((id) => !objectionTo(() => draft.creature(id))),
  );
}

function mustOwnOneOf(draft: Draft, those: readonly Creature[]): void {
  if (!draft.byGm && !those.some((creature) => draft.owns(creature))) refuse({ say: "notYourContest" });
}

function unfitAmong(draft: Draft, wrestlers: readonly Creature[], say: string): Saying | undefined {
  return wrestlers.flatMap((creature) => {
    const status = hindrance(draft, creature);
    return status ? { rule: wrestling.id, say, who: creature.id, values: { status } } : [];
  })[0];
}

export const wrestle = action(v.object({ who: name, foe: name }), {
  ...CONTEST,
  concerns: ({ who, foe }) => ({ creatures: [who, foe] }),
  run(draft, command, table) {
    mustBeInForce(draft, wrestling.id);
    const who = own(draft, command.who);
    const foe = draft.creature(command.foe);
    if (who === foe) refuse({ rule: wrestling.id, say: "wrestling.alone", who: who.id });
    const unfit = unfitAmong(draft, [who, foe], "wrestling.unfit");
    if (unfit) refuse(unfit);
    mustBeAble(draft, who);
    const match = openThread<Match>(draft, {
      id: draft.stamp,
      last: draft.stamp,
      due: who.id,
      other: foe.id,
      roll: "initiative",
      against: null,
      round: 1,
      tries: 0,
      ended: false,
    });
    table.note?.({ rule: wrestling.id, say: "wrestling.begins", who: who.id, whom: foe.id });
    matches.wrestleOn(match, who, foe, table);
  },
});

/** `after` is the card that offered the step, so a second click or an old card does nothing. */
const matchStep = v.object({ match: name, after: name });

function theMatch(draft: Draft, { match: card, after }: v.InferOutput<typeof matchStep>): [Match, Creature[]] {
  const match = carryOn<Match>(draft, card, wrestling.id, ({ last, due }) => last === after && Boolean(due));
  const wrestlers = stillThere(draft, [match.due, match.other]);
  mustOwnOneOf(draft, wrestlers);
  return [match, wrestlers];
}

export const wrestleOn = action(matchStep, {
  ...CONTEST,
  concerns: ({ match }) => ({ card: match }),
  run(draft, command, table) {
    const [match, wrestlers] = theMatch(draft, command);
    const [due, foe] = wrestlers;
    const unfit = unfitAmong(draft, wrestlers, "wrestling.fallen");
    if (due && foe && !unfit) {
      matches.wrestleOn(match, own(draft, due.id), foe, table);
      return;
    }
    match.ended = true;
    table.note?.(unfit ?? { rule: wrestling.id, say: "wrestling.gone" });
  },
});

export const breakOff = action(matchStep, {
  ...CONTEST,
  concerns: ({ match }) => ({ card: match }),
  run(draft, command, table) {
    const [match, wrestlers] = theMatch(draft, command);
    match.ended = true;
    const who = draft.byGm ? undefined : wrestlers.find((creature) => draft.owns(creature))?.id;
    table.note?.({ rule: wrestling.id, say: who ? "wrestling.breaksOff" : "wrestling.brokenOff", who });
  },
});

export const startPursuit = action(v.object({ quarry: names, pursuers: names, gap: v.number() }), {
  ...CONTEST,
  concerns: ({ quarry, pursuers }) => ({ creatures: [...quarry, ...pursuers] }),
  run(draft, command, table) {
    const rule = pursuit.id;
    mustBeInForce(draft, rule);
    const quarry = chases.ableAmong(draft, creatures(draft, command.quarry));
    const pursuers = chases.ableAmong(draft, creatures(draft, command.pursuers));
    const runners = { quarry, pursuers };
    for (const party of PARTIES) if (runners[party].length === 0) refuse({ rule, say: `pursuit.nobody.${party}` });
    mustOwnOneOf(draft, [...quarry, ...pursuers]);
    const both = quarry.find((creature) => pursuers.includes(creature));
    if (both) refuse({ rule, say: "pursuit.onBothSides", who: both.id });
    const limit = draft.rules.option(chases.escapeAt);
    const chase = openThread<Chase>(draft, {
      id: draft.stamp,
      last: draft.stamp,
      quarry: quarry.map(({ id }) => id),
      pursuers: pursuers.map(({ id }) => id),
      gap: within("gap", command.gap, 1, limit - 1),
      limit,
      leg: 1,
      waiting: null,
      covered: 0,
      ended: null,
    });
    chases.openChase(chase, runners, table);
  },
});

/** The parties roll in either order, so a step names its leg and not the card that offered it. */
const chaseStep = v.object({ chase: name, party: v.picklist(PARTIES), leg: v.number() });

function theChase(draft: Draft, { chase: card, party, leg }: v.InferOutput<typeof chaseStep>): [Chase, Runners] {
  const chase = carryOn<Chase>(draft, card, pursuit.id, (state) => state.leg === leg);
  const present = { quarry: stillThere(draft, chase.quarry), pursuers: stillThere(draft, chase.pursuers) };
  mustOwnOneOf(draft, present[party]);
  return [
    chase,
    { quarry: chases.ableAmong(draft, present.quarry), pursuers: chases.ableAmong(draft, present.pursuers) },
  ];
}

export const pursue = action(chaseStep, {
  ...CONTEST,
  concerns: ({ chase }) => ({ card: chase }),
  run(draft, command, table) {
    const [chase, runners] = theChase(draft, command);
    if (chase.waiting === command.party) refuse({ rule: pursuit.id, say: "contestMovedOn" });
    const spent = PARTIES.find((party) => runners[party].length === 0);
    if (spent) {
      chases.abandon(chase, runners, spent, "spent", table);
      return;
    }
    const roller = runners[command.party].find((one) => draft.owns(one)) ?? refuse({ say: "notYourContest" });
    chases.runLeg(draft, chase, runners, command.party, roller, table);
  },
});

export const abandonPursuit = action(chaseStep, {
  ...CONTEST,
  concerns: ({ chase }) => ({ card: chase }),
  run(draft, command, table) {
    chases.abandon(...theChase(draft, command), command.party, "givesUp", table);
  },
});
