import type { LiveDraft } from "../../play/draft";
import type { Place } from "../../play/turn-order";
import { t } from "../../play/words";
import { canAct } from "../../rules/core/condition";
import type { Fight, Member } from "../../rules/fight/fight";
import { hasMob } from "../mobs/start";
import { mobControl, type Control } from "./control";
import type { Row } from "./rows";
import { packName, standingOf, type Standing } from "./standing";

/** A combatant whom the user may see. Its row is made only if it is shown. */
export interface Listed {
  readonly member: Member | undefined;
  readonly place: Place;
  readonly row: () => Row;
}

/** The ordinary members of a side, as one row that opens out. */
interface Pack {
  readonly side: string;
  readonly name: string;
  readonly img: string;
  readonly standing: Standing | null;
  readonly remarks: readonly string[];
  readonly acting: boolean;
  readonly acted: boolean;
  readonly open: boolean;
  /** The ids of its combatants, with spaces between. */
  readonly members: string;
  readonly controls: readonly Control[];
  readonly rows: readonly Row[];
}

export type Entry = { readonly row: Row } | { readonly pack: Pack };

function packOf(draft: LiveDraft, fight: Fight, listed: readonly [Listed, ...Listed[]], open: boolean): Pack {
  const [{ place, member, row }] = listed;
  const { round } = fight.state;
  const count = listed.filter((one) => one.member && canAct(draft, one.member.creature)).length;
  const surprised = round?.surprise && place.step === Infinity ? [t("Tracker.surprised")] : [];
  const name = packName(fight, place.side);
  const members = listed.flatMap((one) => one.member ?? []);
  return {
    side: place.side,
    name,
    members: members.map(({ id }) => id).join(" "),
    controls: hasMob(draft, members) ? [mobControl(name)] : [],
    img: row().img,
    standing: standingOf(draft, fight, place, member),
    remarks: [t("Order.standing", { count, all: listed.length }), ...surprised],
    acting: place.step === round?.at,
    acted: place.step < (round?.at ?? 0),
    open,
    rows: open ? listed.map((one) => ({ ...one.row(), standing: null })) : [],
  };
}

/** One list in the order of play, in which those who share a roll and a step share a row. */
export function lineUp(
  draft: LiveDraft,
  fight: Fight,
  listed: readonly Listed[],
  unfolded: ReadonlySet<string>,
): Entry[] {
  const places = new Map<string, [Listed, ...Listed[]]>();
  for (const one of listed) {
    const key = `${one.place.step} ${one.member ? draft.rules.initiative.groupOf(one.member) : one.place.id}`;
    const sharing = places.get(key);
    if (sharing) sharing.push(one);
    else places.set(key, [one]);
  }
  return [...places.values()].map((sharing) => {
    const [{ place, row }] = sharing;
    return sharing.length > 1 ? { pack: packOf(draft, fight, sharing, unfolded.has(place.side)) } : { row: row() };
  });
}
