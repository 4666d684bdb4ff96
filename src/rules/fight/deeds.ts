import { minBy } from "es-toolkit";
import type { Strike, Whereabouts } from "../core/situation";
import type { Creature } from "../creature";
import type { Deed, Rules } from "../ruleset/parts";
import type { Objection } from "../table/refusal";
import { demur, type World } from "../world";
import { isUnderWay } from "./fight";

function deedsIn(rules: Rules): Deed[] {
  return rules.extras.flatMap(({ deeds = [] }) => deeds).filter(({ rule }) => rules.has(rule));
}

export function deedNamed(rules: Rules, id: string): Deed | undefined {
  return deedsIn(rules).find((deed) => deed.id === id);
}

/** What this creature can declare. */
export function deedsOpenTo(rules: Rules, creature: Creature): Deed[] {
  return deedsIn(rules).filter((deed) => deed.declared && (deed.suits?.(creature) ?? true));
}

/** What it has done with its turn so far. */
export function deedsDone(rules: Rules, { member }: Creature): Deed[] {
  return member?.state.deeds.flatMap((id) => deedNamed(rules, id) ?? []) ?? [];
}

export function feetFor(deed: Deed, { profile }: Creature): number {
  return deed.feet(profile.speed);
}

export function deedOfStrike(rules: Rules, { weapon, missile }: Strike): string {
  if (!missile) return "melee";
  return weapon?.crossbow && deedNamed(rules, "crossbow") ? "crossbow" : "missile";
}

/** The objection to having moved this far, if any of these deeds allows less. */
export function overstep(creature: Creature, deeds: readonly Deed[], moved: number): Objection | null {
  const tightest = minBy(deeds, (deed) => feetFor(deed, creature));
  if (!tightest) return null;
  const values = { term: `deed.${tightest.id}`, feet: feetFor(tightest, creature), moved: Math.round(moved) };
  const say = values.feet === 0 ? "movedAtAll" : "movedTooFar";
  return values.moved > values.feet ? { rule: tightest.rule, say, who: creature.id, values, waiver: "ask" } : null;
}

/**
 * Counts a deed towards a creature's turn, objecting if the turn has no room for it. Outside a fight there are no turns.
 * One that is only declared is not yet an attack or a spell.
 */
export function takeDeed(
  world: World,
  creature: Creature,
  id: string,
  whereabouts: Whereabouts,
  declared = false,
): void {
  const deed = deedNamed(world.rules, id);
  const { member, id: who } = creature;
  if (!member || !isUnderWay(world.fight, creature)) return;
  if (!declared) for (const extra of world.rules.extras) extra.deedTaken?.(world, creature, id, whereabouts);
  if (!deed) return;
  const done = deedsDone(world.rules, creature);
  // A deed that may be repeated was settled when it was first done.
  const since = done.slice(deed.after.includes(id) ? done.indexOf(deed) + 1 : 0);

  const clash = since.find((earlier) => !deed.after.includes(earlier.id));
  if (clash) {
    const { rule } = clash.basic ? deed : clash;
    demur(world, { rule, say: `noRoomFor.${id}`, who, values: { term: `deed.${clash.id}` }, waiver: "ask" });
  }
  const tooFar = overstep(creature, [deed, ...done], whereabouts.moved);
  if (tooFar) demur(world, tooFar);
  if (!done.includes(deed)) member.state.deeds = [...member.state.deeds, id];
}
