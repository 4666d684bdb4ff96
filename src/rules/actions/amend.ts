import { cloneDeep, partition } from "es-toolkit";
import * as v from "valibot";
import { watchMorale } from "../agrimoor/morale-triggers";
import { isHit, landBlow, landHit, landPastDefence, withCut, type Blow } from "../core/blows";
import { afterSave, checkTarget, rollSaves } from "../core/powers";
import { foilOf } from "../core/volley";
import type { Creature, Vitals } from "../creature";
import { recallHits, type Recalled } from "../ledger/answers";
import type { Change } from "../ledger/ledger";
import { undo } from "../ledger/undo";
import { endReopenedTie } from "../ledger/undo-vitals";
import { refuse } from "../table/refusal";
import type { Table } from "../table/table";
import { collapseIfSpent } from "../warbands/fatigue";
import { keepWaiting } from "../warbands/reaction";
import { action, creatures, gmOnly, name, names, type CardRecord, type Draft } from "./action";

export function needsAim({ blows }: Pick<CardRecord, "blows">): boolean {
  return blows.some(({ target }) => target === null);
}

function isFromBlows({ account }: Change): boolean {
  return account === "vitals" || account === "statuses";
}

function reversed(change: Change): Change {
  return { ...change, before: change.after, after: change.before };
}

/** How those whom a card harmed or healed stand now. */
function vitalsTouchedBy(draft: Draft, { changes }: CardRecord): Map<Creature, Vitals> {
  const touched = changes
    .filter(({ account, after }) => account === "vitals" || "incoming" in after)
    .map(({ id }) => draft.creature(id));
  return new Map(touched.map((creature) => [creature, cloneDeep(creature.vitals)]));
}

/** A blow as it reaches one creature, and its place among the card's blows. */
type Aimed = [target: Creature, blow: Blow, index: number];

interface Relanding extends Pick<Recalled, "waiting"> {
  readonly card: string;
  readonly multiplier: number;
  /** How those whom the card touched stood, if its blows were in force. */
  readonly inForce: ReadonlyMap<Creature, Vitals> | null;
}

/**
 * A blow at a new strength is held only if the old one still was, whatever step the fight has reached. Likewise a hit
 * waits only if it still did, and is not reacted to twice. Returns the blows, with any new reactions.
 */
function relandAll(
  draft: Draft,
  blows: readonly Blow[],
  aimed: readonly Aimed[],
  { card, multiplier, inForce, waiting }: Relanding,
  table: Table,
): Blow[] {
  const landed = [...blows];
  const lives = new Map(aimed.map(([target]) => [target, target.vitals.life]));
  for (const [target, blow, index] of aimed) {
    const { effect } = blow;
    // core/fallen-targets: a doubled first blow must not turn the second into an attack on the dying.
    if (effect !== "healing" && target.vitals.life !== lives.get(target)) continue;
    const amount = effect === "finishing" ? 0 : Math.max(1, Math.floor(blow.amount * multiplier));
    const tied = inForce ? Boolean(inForce.get(target)?.held) : undefined;
    const waited = waiting.get(target)?.find((hit) => hit.blow === index);
    const met = blow.met?.find(({ who }) => who === target.id);
    const foiled = blow.assault && foilOf(draft, { ...blow.assault, target });
    if (foiled) table.note?.(foiled);
    else if (!isHit(blow)) landBlow(draft, target, { ...blow, amount }, table, tied);
    else if (waited) keepWaiting(target, { ...waited, id: `${draft.stamp}-${index}`, amount, spentBy: null }, table);
    else if (met || inForce) landPastDefence(draft, target, amount, met?.cut ?? 0, table, tied);
    else {
      const cut = landHit(draft, target, { card, blow: index, amount }, table);
      if (cut !== null) landed[index] = withCut(landed[index] ?? blow, target.id, cut);
    }
  }
  return landed;
}

/** Those who are given a card's blows save as they get them, and keep that result at any other strength. */
function withSaves(
  draft: Draft,
  { blows, multiplier }: CardRecord,
  aimedAt: readonly Creature[],
  table: Table,
): readonly Blow[] {
  const { resistance, saved: earlier = [] } = blows.find((blow) => blow.resistance) ?? {};
  if (!resistance) return blows;
  if (multiplier) for (const who of earlier) table.note?.({ rule: "d20/saves", say: "hadSaved", who, tone: "good" });
  const saved = multiplier ? earlier : rollSaves(draft, resistance, aimedAt, table);
  return blows.map((blow) => ({ ...blow, saved }));
}

/** Each blow with each creature that it reaches, less whatever that creature saved against. */
function aimAll(draft: Draft, blows: readonly Blow[], aimedAt: readonly Creature[]): Aimed[] {
  return blows.flatMap((blow, index) =>
    (blow.target === null ? aimedAt : [draft.creature(blow.target)]).flatMap((one) => {
      const left = blow.resistance && blow.saved?.includes(one.id) ? afterSave(blow, blow.resistance) : [blow];
      return left.map((its): Aimed => [one, its, index]);
    }),
  );
}

/** A caster's collapse is undone with the card's blows, though it comes of the card's cost. Its line is there still. */
function collapseAgain(draft: Draft, costs: readonly Change[]): void {
  for (const { account, id, after } of costs) {
    if (account === "affairs" && "fatigue" in after) collapseIfSpent(draft.creature(id));
  }
}

/** Applies a card's blows at half, full or double strength, or with a multiplier of 0 undoes the whole card. */
export const amend = action(
  v.object({
    card: name,
    multiplier: v.picklist([0, 0.5, 1, 2]),
    targets: v.optional(names, () => []),
    revision: v.optional(v.number()),
  }),
  {
    concerns: ({ card, targets }) => ({ card, creatures: targets }),
    run(draft, { card: id, multiplier, targets, revision }, table) {
      const { own, ...card } = draft.card(id);
      if (multiplier === card.multiplier || (revision ?? card.revision) !== card.revision) return;
      const inForce = Boolean(card.multiplier);
      const aimedAt = creatures(draft, inForce || !needsAim(card) ? card.aimedAt : targets);
      const harmless = card.blows.every(({ effect }) => effect === "healing");
      const mayAim =
        needsAim(card) && (aimedAt.every((one) => draft.owns(one)) || (own && (harmless || !draft.confirming)));
      if (!mayAim || card.multiplier !== null || multiplier !== 1) gmOnly(draft);
      if (multiplier > 0 && needsAim(card) && aimedAt.length === 0) refuse({ say: "pickTarget" });
      if (multiplier > 0 && card.blows.length === 0) refuse({ say: "nothingToApply" });

      const rearmMorale = watchMorale(draft);
      const stood = vitalsTouchedBy(draft, card);
      const { waiting, changes, ...recalled } = recallHits(draft, card);
      const blows = multiplier === 0 ? recalled.blows : withSaves(draft, { ...card, ...recalled }, aimedAt, table);
      // A status that has been lifted since does not come back because the damage is halved.
      const aimed = aimAll(draft, multiplier === 0 ? [] : blows, aimedAt).filter(
        ([target, { status }]) => !inForce || !status || target.statuses[status],
      );
      // An undone card remembers what it gave back, such as a potion, so that applying it again takes that again.
      const turnsOver = multiplier === 0 || card.multiplier === 0;
      const [results, costs] = partition(changes, isFromBlows);
      const kept = turnsOver ? costs.map(reversed) : costs;
      undo(draft, turnsOver ? changes : results);
      draft.ledger.rebase();

      if (!inForce) for (const [target, { effect }] of aimed) checkTarget(draft, target, effect);
      if (multiplier > 0) collapseAgain(draft, kept);
      const relanding = { card: id, multiplier, inForce: inForce ? stood : null, waiting };
      const landed = relandAll(draft, blows, aimed, relanding, table);
      for (const [creature, was] of stood) endReopenedTie(draft, creature, was, table);
      draft.amended = {
        ...card,
        blows: landed,
        aimedAt: aimedAt.map((one) => one.id),
        changes: [...kept, ...draft.ledger.changesSinceRebase()],
        multiplier,
        revision: card.revision + 1,
      };
      rearmMorale();
    },
  },
);
