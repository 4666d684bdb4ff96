import type { LiveDraft } from "../../play/draft";
import { spanBetween } from "../../play/map/measure";
import { tokenInPlay } from "../../play/map/surroundings";
import { whereaboutsOnMap } from "../../play/map/whereabouts";
import { canAct } from "../../rules/core/condition";
import type { Creature } from "../../rules/creature";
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
  return provokes && !tokenInPlay(ref) && isUnderWay(draft.fight, draft.creature(ref));
}

function foesOf(draft: LiveDraft, ref: string): Creature[] {
  const side = draft.creature(ref).member?.state.side;
  return (draft.fight?.members ?? []).filter(({ state }) => state.side !== side).map(({ creature }) => creature);
}

function isSeen(draft: LiveDraft, foe: Creature): boolean {
  return !foe.member?.hidden || draft.owns(foe);
}

/** The foes whom this user can see, ticked if the map puts them in melee. */
export function meleeTicks(draft: LiveDraft, ref: string): Tick[] {
  const near = whereaboutsOnMap(ref).engaged.map((foe) => draft.creature(foe));
  return foesOf(draft, ref)
    .filter((foe) => isSeen(draft, foe) && canAct(draft, foe))
    .map((foe) => ({ value: foe.id, label: draft.figures.get(foe.id)?.name ?? "", checked: near.includes(foe) }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang, { numeric: true }));
}

/** What the map says, or what was ticked in its place. A hidden foe within reach gets its free attack either way. */
export function whereaboutsFor(draft: LiveDraft, ref: string, answer?: FormData): Whereabouts {
  const { moved, engaged } = whereaboutsOnMap(ref);
  const lurking = foesOf(draft, ref)
    .filter((foe) => !isSeen(draft, foe) && spanBetween(tokenInPlay(ref), draft.figures.get(foe.id)?.token)?.inMelee)
    .map(({ id }) => id);
  return { moved, engaged: [...(answer?.getAll("engaged").map(String) ?? engaged), ...lurking] };
}
