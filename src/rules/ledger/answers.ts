import { isEqual, omit } from "es-toolkit";
import type { CardRecord, Draft } from "../actions/action";
import { withCut, type Blow } from "../core/blows";
import type { Creature, Vitals } from "../creature";
import { objectionTo, refuse } from "../table/refusal";
import type { IncomingHit } from "../warbands/reaction";
import type { Change } from "./ledger";
import { undoVitals } from "./undo-vitals";

// A hit that waits is landed by a later command. What that did is written on the thread of the card that dealt the
// hit, so that halving or undoing that card can take it back and keep the defender's roll.

interface Answer {
  readonly who: string;
  readonly hit: IncomingHit;
  readonly cut: number;
  readonly before: Vitals;
  readonly after: Vitals;
}

/** "Amended" once the card has taken the answer over, after which the answer cannot be undone by itself. */
type Answers = Record<string, Answer | "amended" | null | undefined>;

/** Foundry would read a dot in a key as a path. */
export function keyOf(who: string, { id }: IncomingHit): string {
  return `hit-${id}-${who.replaceAll(".", "-")}`;
}

/** A card that has been cleared away has no answers, and needs none. */
function answersOn(draft: Draft, card: string): Answers {
  return objectionTo(() => draft.thread(card)) ? {} : draft.thread<Answers>(card);
}

export function recordAnswer(draft: Draft, answer: Answer): void {
  answersOn(draft, answer.hit.card)[keyOf(answer.who, answer.hit)] = answer;
}

function hitsIn(fields: Change["before"]): IncomingHit[] {
  return (fields.incoming ?? []) as IncomingHit[];
}

function hitsOnlyIn(these: Change["before"], those: Change["before"]): IncomingHit[] {
  return hitsIn(these).filter((hit) => !hitsIn(those).some((other) => isEqual(hit, other)));
}

/** Undoes one command's change to the hits that wait, leaving those that have come since. */
export function undoIncoming({ affairs, id: who }: Creature, { before, after }: Change): void {
  const added = hitsOnlyIn(after, before);
  const others = affairs.incoming.filter((hit) => !added.some((one) => isEqual(one, hit)));
  if (others.length + added.length !== affairs.incoming.length) refuse({ say: "undoTooLate", who });
  affairs.incoming = [...others, ...hitsOnlyIn(before, after)];
}

function withoutIncoming(change: Change): Change[] {
  if (change.account !== "affairs") return [change];
  const after = omit(change.after, ["incoming"]);
  return Object.keys(after).length > 0 ? [{ ...change, before: omit(change.before, ["incoming"]), after }] : [];
}

function reactionSpentOn({ spentBy }: IncomingHit): Change[] {
  return spentBy ? [{ account: "member", id: spentBy, before: { reacted: false }, after: { reacted: true } }] : [];
}

export interface Recalled {
  /** With the reactions made against them, and the changes that are left to undo. */
  readonly blows: readonly Blow[];
  readonly changes: readonly Change[];
  readonly waiting: ReadonlyMap<Creature, readonly IncomingHit[]>;
}

/** Takes back each hit that a card left waiting, whether or not it has been answered since. */
export function recallHits(draft: Draft, card: CardRecord): Recalled {
  // A card with no blows, such as an answer, has dealt no hits of its own.
  if (card.blows.length === 0) return { blows: card.blows, changes: card.changes, waiting: new Map() };
  const struck = card.changes.filter(({ account, after }) => account === "affairs" && "incoming" in after);
  const answers = struck.length > 0 ? answersOn(draft, card.id) : {};
  const blows = [...card.blows];
  const changes = card.changes.flatMap(withoutIncoming);
  const waiting = new Map<Creature, IncomingHit[]>();
  for (const { id, before, after } of struck) {
    const creature = draft.creature(id);
    const own = creature.affairs.incoming.filter((hit) => hit.card === card.id);
    const lost = hitsOnlyIn(after, before).some(
      (hit) => !own.some((one) => one.id === hit.id) && !answers[keyOf(id, hit)],
    );
    if (lost) refuse({ say: "undoTooLate", who: id });
    creature.affairs.incoming = creature.affairs.incoming.filter((hit) => !own.includes(hit));
    waiting.set(creature, own);
    changes.push(...own.flatMap(reactionSpentOn));
  }
  for (const [key, answer] of Object.entries(answers).toReversed()) {
    if (!key.startsWith("hit-") || !answer || answer === "amended") continue;
    const { who, hit, cut, before, after } = answer;
    if (!isEqual(before, after)) undoVitals(draft, draft.creature(who), before, after);
    const blow = blows[hit.blow];
    if (blow) blows[hit.blow] = withCut(blow, who, cut);
    changes.push(...reactionSpentOn(hit));
    answers[key] = "amended";
  }
  return { blows, changes, waiting };
}
