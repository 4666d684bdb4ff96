import { rulesFor } from "../data/settings";
import { MOST } from "../rules/actions/action";
import { morningAt } from "../rules/asu/ego-mornings";
import { EGO_WEAPON } from "../rules/asu/ego-weapon";
import { objectionTo } from "../rules/table/refusal";
import { act } from "./act";
import { idOf } from "./figures";

/** An NPC whose tokens are unlinked is only a pattern for them, and holds nothing itself. */
function egoWielders(): string[] {
  const persons = game.actors.filter((actor) => actor.is("character") || actor.prototypeToken.actorLink);
  const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.contents.flatMap(({ actor }) => actor ?? []));
  const { id: chassis } = rulesFor().chassis;
  return [...new Set([...persons, ...placed])].flatMap((actor) => {
    const profile = actor.is("character", "npc") ? actor.system.readings.under(chassis).profile : null;
    return profile?.weapons.some(({ ego }) => ego) ? idOf(actor) : [];
  });
}

function wasGreeted(morning: number): boolean {
  return game.messages.some(
    (message) =>
      message.is("card") &&
      message.system.kind === "egoMorning" &&
      message.system.notes[0]?.values?.morning === morning,
  );
}

/** However many mornings the clock has passed, the GM gets one card. */
export async function greetMorning(before: number, now: number): Promise<void> {
  if (morningAt(now) <= morningAt(before) || wasGreeted(morningAt(now))) return;
  let who: string[] = [];
  objectionTo(() => (who = rulesFor().has(EGO_WEAPON) ? egoWielders() : []));
  if (who.length > 0) await act({ kind: "egoMorning", who: who.slice(0, MOST) });
}
