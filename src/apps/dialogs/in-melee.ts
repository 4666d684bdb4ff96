import { sortBy } from "es-toolkit";
import type { LiveDraft } from "../../play/draft";
import { figureOf } from "../../play/figures";
import { whereaboutsOnMap } from "../../play/map/whereabouts";
import { canAct } from "../../rules/core/condition";
import { isUnderWay } from "../../rules/fight/fight";
import { provokingRule } from "../../rules/fight/free-attacks";
import { DIALOGS } from "./ask";

export const TICKS = `${DIALOGS}/ticks.hbs`;

/** One checkbox of a list. */
export interface Tick {
  readonly value: string;
  readonly label: string;
  readonly checked: boolean;
}

type Whereabouts = ReturnType<typeof whereaboutsOnMap>;

/** With no token, only the person acting can say who would get a free attack. */
export function mustAskWhoIsNear(draft: LiveDraft, ref: string, deed: string): boolean {
  const provokes = provokingRule(draft.rules, deed) !== undefined;
  return provokes && !figureOf(ref)?.token && isUnderWay(draft.fight, draft.creature(ref));
}

/** The foes whom this user can see, ticked if the map puts them in melee. */
export function meleeTicks(draft: LiveDraft, ref: string): Tick[] {
  const side = draft.creature(ref).member?.state.side;
  const near = whereaboutsOnMap(ref).engaged.map((foe) => draft.creature(foe));
  const foes = (draft.fight?.members ?? []).filter(({ state }) => state.side !== side).map(({ creature }) => creature);
  const ticks = [...new Set([...near, ...foes])].flatMap((foe): Tick[] => {
    const figure = draft.figures.get(foe.id);
    const seen = figure && (!figure.hidden || draft.owns(foe)) && canAct(draft, foe);
    return seen ? [{ value: foe.id, label: figure.name, checked: near.includes(foe) }] : [];
  });
  return sortBy(ticks, ["label"]);
}

/** A foe who was not listed, because it is hidden, is in melee if the map says so. */
export function whereaboutsIn(answer: FormData, ref: string, listed: readonly Tick[]): Whereabouts {
  const { moved, engaged } = whereaboutsOnMap(ref);
  const unlisted = engaged.filter((foe) => !listed.some(({ value }) => value === figureOf(foe)?.id));
  return { moved, engaged: [...unlisted, ...answer.getAll("engaged").map(String)] };
}
