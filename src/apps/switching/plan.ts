import { isEqual } from "es-toolkit";
import { blankBlock, blockOf } from "../../data/chassis/blocks";
import { convertedActor, convertedItem, sourcesOf } from "../../data/chassis/conversion";
import { perform } from "../../platform/operations";
import type { KnownActor } from "../../play/figures";
import type { ChassisId } from "../../rules/chassis";

export type Subject = KnownActor | Item.Implementation;

/** The chassis to start from, for whatever has figures for it. */
export type Start = ChassisId | "blank";

/** One block to be added. */
export interface Step {
  readonly subject: Subject;
  readonly from: ChassisId | undefined;
  readonly block: object;
}

function hasBlock({ system }: Subject, chassis: ChassisId): boolean {
  return blockOf(system as never, chassis) !== null;
}

/** Whether it, or anything that it carries, cannot be played under this chassis. */
export function wantsStats(subject: Subject, chassis: ChassisId): boolean {
  if (subject instanceof Item) return subject.lacksStats(chassis);
  return !hasBlock(subject, chassis) || subject.items.some((item) => item.lacksStats(chassis));
}

/** An actor and its unlinked tokens are converted together, whichever of them is asked about. */
export function familyOf(actor: KnownActor): KnownActor[] {
  const base = actor.token?.baseActor ?? actor;
  const tokens = base.pack ? [] : base.getDependentTokens().filter(({ actorLink }) => !actorLink);
  return [base, ...tokens.map((token) => token.actor)].flatMap((one) =>
    one?.is("character", "npc") && one.isOwner ? [one] : [],
  );
}

function sourceFor(subject: Subject, start: Start): ChassisId | undefined {
  return start === "blank" ? undefined : sourcesOf(subject, start)[0];
}

export function stepForItem(item: Item.Implementation, start: Start, to: ChassisId): Step {
  const from = sourceFor(item, start);
  return { subject: item, from, block: convertedItem(item, from, to) };
}

/** An actor's own step, if it needs one, and then those of its items. */
export function stepsFor(subject: Subject, start: Start, to: ChassisId): Step[] {
  if (subject instanceof Item) return [stepForItem(subject, start, to)];
  const from = sourceFor(subject, start);
  const own = hasBlock(subject, to) ? [] : [{ subject, from, block: convertedActor(subject, from, to) }];
  const items = subject.items.filter((item) => !hasBlock(item, to) && blankBlock(item.system as never, to) !== null);
  return [...own, ...items.map((item) => stepForItem(item, start, to))];
}

/** A token inherits what its actor has just been given, so only what is its own is written. */
function isOutstanding({ subject, block }: Step, to: ChassisId): boolean {
  if (subject instanceof Item) return !hasBlock(subject.actor?.items.get(subject.id ?? "") ?? subject, to);
  return subject.isToken ? !isEqual(blockOf(subject.system as never, to), block) : !hasBlock(subject, to);
}

/** Adds the blocks and changes nothing else. Each actor must come before its tokens. */
export async function convert(subjects: readonly Subject[], start: Start, to: ChassisId): Promise<void> {
  const changeOf = ({ block }: Step): object => ({ system: { [to]: block } });
  const plans = subjects.filter((subject) => wantsStats(subject, to)).map((subject) => stepsFor(subject, start, to));
  for (const steps of plans) {
    const outstanding = steps.filter((step) => isOutstanding(step, to));
    const carried = outstanding.filter(({ subject }) => subject instanceof Item && subject.actor);
    const updates = carried.map((step) => ({ _id: step.subject.id, ...changeOf(step) }));
    const parent = carried[0]?.subject.parent;
    if (parent) await perform([{ action: "update", documentName: "Item", parent, updates }]);
    for (const step of outstanding) if (!carried.includes(step)) await step.subject.update(changeOf(step));
  }
}
