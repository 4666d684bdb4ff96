import type { Spoils } from "../rules/actions/spoils";
import { act } from "./act";
import { lastWriter } from "./card-record";
import { veteranOf, withRemembered } from "./veterans";

function spoilsListed(): Spoils[] {
  return game.messages.contents.flatMap((message) =>
    message.is("card") && message.system.kind === "listSpoils" && lastWriter(message)?.isGM
      ? (message.system.thread as unknown as Spoils)
      : [],
  );
}

function refsIn(listed: readonly Spoils[]): Set<string> {
  return new Set(listed.flatMap(({ losses }) => losses.flatMap(({ refs }) => refs)));
}

/** A fight that a pursuit's contact started has that card's id, and goes when the card is undone. */
function wasUndone(fight: string): boolean {
  const message = game.messages.get(fight);
  return Boolean(message?.is("card") && message.system.multiplier === 0);
}

/** Posts the card for a fight that has been deleted. A chase can bring a fight back, so it may have had one before. */
export async function postSpoils(combat: Combat.Implementation): Promise<void> {
  const fight = combat.id ?? "";
  const present = combat.combatants.contents.flatMap((combatant) => veteranOf(combatant));
  const veterans = withRemembered(combat, present).filter(({ ref }) => ref !== "");
  const lost = veterans.filter(({ fate }) => fate).map(({ ref }) => ref);
  const listed = spoilsListed();
  const told = refsIn(listed.filter((spoils) => spoils.fight === fight));
  if (wasUndone(fight) || lost.every((ref) => told.has(ref))) return;
  const counted = refsIn(listed);
  await act({ kind: "listSpoils", fight, veterans, earlier: lost.filter((ref) => counted.has(ref)) });
}
