import type { LiveDraft } from "../../play/draft";
import type { Place } from "../../play/turn-order";
import { sideName, t } from "../../play/words";
import { sideOf, type Fight, type Member } from "../../rules/fight/fight";
import { openRolls } from "../../rules/fight/initiative";

/** A row's own number and the mark of its side. */
export interface Standing {
  readonly initiative: string;
  /** For the GM, while the number can be changed. */
  readonly edit: { readonly group: string; readonly label: string } | null;
  readonly side: { readonly id: string; readonly name: string; readonly initial: string };
}

/** What the ordinary members of a side are called, where they act as one. */
export function packName(fight: Fight, side: string): string {
  return t("Order.pack", { side: sideName(side, sideOf(fight.state, side).name) });
}

/** Null before the fight for someone who has not rolled, as the side's heading still says all there is to say. */
export function standingOf(draft: LiveDraft, fight: Fight, place: Place, member: Member | undefined): Standing | null {
  const { round } = fight.state;
  if (!round && place.initiative === null) return null;
  const { initiative } = draft.rules;
  const name = sideName(place.side, sideOf(fight.state, place.side).name);
  const open = draft.byGm && openRolls(draft, fight) === (round?.rolls ?? fight.state.early);
  const group = open && member && !initiative.unnumbered?.(draft.rules, member) ? initiative.groupOf(member) : null;
  const whose = group === place.id ? place.name : packName(fight, place.side);
  return {
    initiative: String(place.initiative ?? "–"),
    edit: group === null ? null : { group, label: t("Order.editPlace", { name: whose }) },
    side: { id: place.side, name, initial: Array.from(name)[0] ?? "" },
  };
}
