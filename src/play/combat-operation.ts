import { isEqual, omit, partition } from "es-toolkit";
import type { Write } from "../data/chat/card";
import { worldRuleset } from "../data/settings";
import type { Operation } from "../platform/operations";
import { PASSING, type Fight } from "../rules/fight/fight";
import { yetToAct } from "../rules/fight/order";
import type { LiveDraft } from "./draft";
import { compareTurns, placeOf, sideOfCombatant, type Place } from "./turn-order";
import { veteranOf, withRemembered, type Listed } from "./veterans";

function placesIn(combat: Combat.Implementation, fight: Fight): Place[] {
  const sides = new Map(fight.members.map(({ id, state }) => [id, state.side]));
  return combat.combatants.map((one) => placeOf(one, fight.state, sides.get(one.id ?? ""))).sort(compareTurns);
}

/** The first who has yet to act, or failing that the first in the step. */
function turnIn(draft: LiveDraft, fight: Fight, places: readonly Place[]): number | null {
  const waiting = new Set(yetToAct(draft, fight).map(({ id }) => id));
  const first = places.findIndex(({ id }) => waiting.has(id));
  const inStep = first < 0 ? places.findIndex(({ step }) => step === fight.state.round?.at) : first;
  return inStep < 0 ? null : inStep;
}

type Lost = Record<"casualties" | "beaten", readonly Listed[]>;

/** Characters are not casualties: their side's morale is not what tokens are cleared for. */
function lostIn(combat: Combat.Implementation, fight: Fight): Lost {
  const present = fight.members.flatMap(({ id, creature }) => {
    const combatant = combat.combatants.get(id);
    return combatant ? veteranOf(combatant, creature) : [];
  });
  const lost = fight.state.round ? withRemembered(combat, present).filter(({ fate }) => fate) : [];
  const [casualties, beaten] = partition(
    lost.sort((a, b) => (a.id < b.id ? -1 : 1)),
    ({ fate, role }) => fate === "dead" && role !== "character",
  );
  return { casualties, beaten };
}

/** The losses that are worth a write of their own, as their tokens get cleared away. The rest go with the next one. */
function pressing({ casualties, beaten }: Lost): string[] {
  const routed = beaten.filter(({ fate, role, award }) => role !== "character" && (fate !== "down" || award > 0));
  return [...casualties, ...routed].map(({ id, side, fate }) => `${id} ${side} ${fate}`);
}

/** Whether all that a combatant's update holds is what cards already carry. */
function isOnlyCarried(
  combat: Combat.Implementation,
  update: { _id: string; initiative: number | null; system?: object },
): boolean {
  const combatant = combat.combatants.get(update._id);
  const lasting = (state: object = {}): object => omit(state as Record<string, unknown>, PASSING);
  return (
    combatant?.initiative === update.initiative && isEqual(lasting(update.system), lasting(combatant.system._source))
  );
}

/** Foundry fires these from the navigation methods that Affray replaces. */
function announce(combat: Combat.Implementation, data: { round: number; turn: number | null }, delta: number): void {
  const direction = data.round < combat.round || delta < 0 ? -1 : 1;
  const options = { direction, worldTime: { delta } };
  const fire = Hooks.callAll.bind(Hooks) as (hook: string, ...args: unknown[]) => void;
  if (combat.round === 0 && data.round > 0) fire("combatStart", combat, data);
  else if (data.round !== combat.round) fire("combatRound", combat, data, options);
  else if (data.turn !== combat.turn) fire("combatTurn", combat, data, options);
}

/**
 * The one update that a fight needs, however many are in it: its state, its members, world time, and Foundry's own
 * round, turn and initiative, which other modules read.
 */
export function combatOperation(draft: LiveDraft, writes: readonly Write[], delta: number): Operation[] {
  const { combat, fight } = draft;
  if (!combat || !fight) return [];
  const places = placesIn(combat, fight);
  const members = new Map(fight.members.map(({ id, state }) => [id, state]));
  const combatants = places.flatMap(({ id, initiative }) => {
    const combatant = combat.combatants.get(id);
    const state = members.get(id);
    // Before the fight a side follows its token, unless the GM has picked one. From then on it is pinned.
    const loose = combatant && !fight.state.round && state?.side === sideOfCombatant(combatant);
    const system = state && { ...state, ...(loose ? { side: combatant.system.side } : {}) };
    if (system && !isEqual(system, combatant?.system._source)) return { _id: id, initiative, system };
    return combatant?.initiative === initiative ? [] : { _id: id, initiative };
  });
  const moment = { round: fight.state.round?.number ?? 0, turn: turnIn(draft, fight, places) };
  const lost = lostIn(combat, fight);
  const changed = writes.find(({ account }) => account === "fight")?.after;
  const inLine = moment.round === combat.round && moment.turn === combat.turn;
  const settled = !changed && inLine && isEqual(pressing(lost), pressing(combat.system._source));
  const urgent =
    writes.some(({ account }) => account === "member") || combatants.some((one) => !isOnlyCarried(combat, one));
  if (settled && !urgent) return [];

  announce(combat, moment, delta);
  const system = {
    fight: changed ?? {},
    ...lost,
    revision: combat.system.revision + 1,
    ...(fight.state.round && !combat.system.ruleset ? { ruleset: worldRuleset() } : {}),
  };
  const updates = [{ _id: combat.id, ...moment, system, ...(combatants.length > 0 ? { combatants } : {}) }];
  return [{ action: "update", documentName: "Combat", updates, ...(delta ? { worldTime: { delta } } : {}) }];
}
