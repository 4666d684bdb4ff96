import { sumBy } from "es-toolkit";
import * as v from "valibot";
import { NPC_ROLES, type Creature } from "../creature";
import { FATES, lossesAmong, partyIn, type Loss } from "../spoils/losses";
import { experienceIn, hasExperience, shareOut } from "../spoils/shares";
import type { Note, Saying } from "../table/note";
import { objectionTo, refuse, within, type Objection } from "../table/refusal";
import { action, creatures, gmOnly, MOST, name, names, type Draft } from "./action";
import { isOfParty } from "./rest";

/** Of gold pieces, or of experience. */
export const RICHEST_HAUL = 10_000_000;

/** The thread of the card that ends a fight. */
export interface Spoils {
  fight: string;
  losses: Loss[];
  party: string[];
  shared: boolean;
}

export function isCounted({ foe, repeated }: Loss): boolean {
  return foe && !repeated;
}

export function lossSaying({ name: kind, fate, refs, foe }: Loss): Saying {
  const count = refs.length;
  return { say: `spoils.${foe ? "foe" : "friend"}.${fate}`, values: { name: count > 1 ? `${kind} ×${count}` : kind } };
}

function lossNote(draft: Draft, loss: Loss): Note {
  const { foe, hidden, repeated, xp } = loss;
  const worth = { say: repeated ? "spoils.repeated" : "spoils.worth", values: { xp } };
  return {
    ...lossSaying(loss),
    secret: hidden,
    ...(foe ? {} : { tone: "bad" }),
    ...(foe && hasExperience(draft) ? { aside: worth } : {}),
  };
}

const veteran = v.object({
  ref: name,
  name: v.string(),
  side: name,
  role: v.picklist(["character", ...NPC_ROLES]),
  hidden: v.boolean(),
  award: v.pipe(v.number(), v.integer(), v.minValue(0)),
  fate: v.nullable(v.picklist(FATES)),
});

/** The fight is gone by now, so the command carries what is known of it. `earlier` are those that other cards list. */
export const listSpoils = action(v.object({ fight: name, veterans: v.array(veteran), earlier: v.array(name) }), {
  open: true,
  concerns: () => ({}),
  run(draft, { fight, veterans, earlier }, table) {
    gmOnly(draft);
    const losses = lossesAmong(veterans, new Set(earlier));
    if (losses.length === 0) return;
    const card = draft.stamp;
    Object.assign(draft.thread(card), { fight, losses, party: partyIn(veterans), shared: false } satisfies Spoils);
    table.note?.({ say: "spoils.heading", secret: losses.every(({ hidden }) => hidden) });
    for (const loss of losses) table.note?.(lossNote(draft, loss));
    const values = { xp: sumBy(losses.filter(isCounted), ({ xp }) => xp) };
    const offers = [
      { say: "spoils.share", command: { kind: "shareSpoils", card } },
      { say: hasExperience(draft) ? "spoils.adjust" : "spoils.treasure", command: { kind: "adjustSpoils", card } },
    ];
    table.note?.({ say: hasExperience(draft) ? "spoils.total" : "spoils.noXp", values, secret: true, offers });
  },
});

export function unshared(draft: Draft, card: string): Spoils {
  gmOnly(draft);
  const spoils = draft.thread<Spoils>(card);
  if (!spoils.losses) refuse({ say: "spoils.noSpoils" });
  return spoils.shared ? refuse({ say: "spoils.sharedAlready" }) : (spoils as Spoils);
}

function barToShare({ id: who, profile, vitals }: Creature): Objection | null {
  if (!isOfParty(profile.role)) return { say: "spoils.notOfParty", who };
  return vitals.life === "dead" ? { say: "spoils.deadShare", who } : null;
}

/** Those of these who are still there to take a share. */
export function survivors(draft: Draft, refs: readonly string[]): Creature[] {
  const found = refs.filter((ref) => !objectionTo(() => draft.creature(ref)));
  return creatures(draft, found).filter((creature) => !barToShare(creature));
}

/** Changes nothing. The acting client answers its hook with the dialog, and the card offers it while it is accepted. */
export const adjustSpoils = action(v.object({ card: name }), {
  concerns: () => ({}),
  run: (draft, { card }) => void unshared(draft, card),
});

function foesWorth(losses: readonly Loss[], places: readonly number[] | undefined): number {
  const picked = places?.map((place) => losses[within("spoilsFoe", place, 0, losses.length - 1)]);
  return sumBy(
    losses.filter((loss) => picked?.includes(loss) ?? isCounted(loss)),
    ({ xp }) => xp,
  );
}

const shareSchema = v.object({
  card: v.optional(name),
  among: v.optional(names),
  /** Places in the card's list, from 0. */
  foes: v.optional(v.pipe(v.array(v.number()), v.maxLength(MOST))),
  gold: v.optional(v.number(), 0),
  xp: v.optional(v.number(), 0),
});

export const shareSpoils = action(shareSchema, {
  undoable: true,
  open: true,
  concerns: () => ({}),
  run(draft, { card, among, foes, gold, xp }, table) {
    gmOnly(draft);
    const spoils = card === undefined ? null : unshared(draft, card);
    const haul = {
      foes: spoils ? foesWorth(spoils.losses, foes) : 0,
      gold: within("spoilsGold", gold, 0, RICHEST_HAUL),
      other: within("spoilsXp", xp, 0, RICHEST_HAUL),
    };
    if (xp > 0 && !hasExperience(draft)) refuse({ say: "spoils.noXp" });
    const sharers = among ? creatures(draft, among) : survivors(draft, spoils?.party ?? []);
    for (const bar of sharers.map(barToShare)) if (bar) refuse(bar);
    if (sharers.length === 0) refuse({ say: "spoils.nobody" });
    if (haul.gold + experienceIn(draft, haul) === 0) refuse({ say: "spoils.nothing" });
    shareOut(draft, sharers, haul, table);
    if (spoils) spoils.shared = true;
  },
});
