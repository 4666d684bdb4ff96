import { sortBy, uniqBy } from "es-toolkit";
import type { LiveDraft } from "../../play/draft";
import { compareTurns, placeOf, type Place } from "../../play/turn-order";
import { sideName, t } from "../../play/words";
import type { Command } from "../../rules/actions";
import { giveUpOffers, hasMorale } from "../../rules/agrimoor/morale-check";
import { moraleDue } from "../../rules/agrimoor/morale-triggers";
import { isFighting } from "../../rules/core/condition";
import { membersOf, sideOf, STANCES, type Fight } from "../../rules/fight/fight";
import { membersById } from "../../rules/fight/individual";
import { openRolls, unrolled } from "../../rules/fight/initiative";
import { hasMob } from "../mobs/start";
import { control, mobControl, type Control } from "./control";
import { lineUp, type Entry, type Listed } from "./line-up";
import { hasAmbushers, marksFor } from "./marks";
import { rowFor, type Row } from "./rows";

/** A run of combatants who share a side and a step. */
export interface Section {
  readonly side: string;
  readonly name: string;
  readonly initiative: number | null;
  readonly acting: boolean;
  readonly remark: string | null;
  readonly controls: readonly Control[];
  /** What the GM has to decide about this side. */
  readonly prompts: readonly Control[];
  readonly stances: readonly { readonly value: string; readonly label: string; readonly selected: boolean }[];
  readonly rows: Row[];
}

export function moraleCommand(fight: Fight, side: string): Command<"morale"> {
  return { kind: "morale", combat: fight.id, side };
}

function controlsFor(
  draft: LiveDraft,
  fight: Fight,
  side: string,
  name: string,
  awaited: ReadonlySet<string>,
): Control[] {
  const members = membersOf(fight, side);
  const roll = { kind: "rollInitiative", combat: fight.id, group: side } as const;
  const controls: Control[] = [];
  const rollsAlone = draft.rules.initiative.individual;
  if (draft.byGm && !fight.state.round && hasAmbushers(draft)) controls.push(...marksFor(draft, fight, members, name));
  if (!rollsAlone && awaited.has(side) && members.some(({ creature }) => draft.owns(creature))) {
    controls.push(control(t("Tracker.rollFor", { name }), roll, { icon: "dice" }));
  }
  if (hasMob(draft, members)) controls.push(mobControl(name));
  if (!draft.byGm) return controls;
  if (!rollsAlone && openRolls(draft, fight)?.some(({ group }) => group === side)) {
    controls.push(control(t("Tracker.reroll", { name }), { ...roll, again: true }, { icon: "rotate" }));
  }
  if (members.some(({ creature }) => hasMorale(draft, creature))) {
    controls.push(control(t("Tracker.moraleFor", { name }), "askMorale", { icon: "flag" }));
  }
  return [...controls, control(t("Tracker.editSide", { name }), "editSide", { icon: "pen" })];
}

function promptsFor(draft: LiveDraft, fight: Fight, side: string): Control[] {
  const broken = membersOf(fight, side).filter(({ state, creature }) => state.broken && isFighting(draft, creature));
  const offers = broken.length > 0 ? giveUpOffers(broken.map(({ creature }) => creature)) : [];
  const prompts = offers.map(({ say, command }) => control(t(`Offer.${say}`), command as Command));
  if (moraleDue(fight, side).length === 0) return prompts;
  return [control(t("Tracker.moraleDue"), { ...moraleCommand(fight, side), onlyIfDue: true }), ...prompts];
}

function sectionFor(draft: LiveDraft, fight: Fight, place: Place, awaited: ReadonlySet<string>): Section {
  const { round } = fight.state;
  const side = sideOf(fight.state, place.side);
  const name = sideName(side.id, side.name);
  const shared = !draft.rules.initiative.individual;
  const stances = STANCES.map((value) => ({
    value,
    label: t(`Tracker.stance.${value}`),
    selected: value === side.stance,
  }));
  return {
    side: side.id,
    name,
    initiative: shared ? place.initiative : null,
    acting: shared && place.step === round?.at,
    remark: shared && round?.surprise && place.step === Infinity ? t("Tracker.surprised") : null,
    controls: controlsFor(draft, fight, side.id, name, awaited),
    prompts: draft.byGm ? promptsFor(draft, fight, side.id) : [],
    stances: draft.byGm && !round && draft.rules.surprise.asks.includes("stance") ? stances : [],
    rows: [],
  };
}

export interface Listing {
  readonly sections: readonly Section[];
  /** Under individual initiative, once the fight has begun. The sections then hold only the tools for each side. */
  readonly lineUp: readonly Entry[] | null;
}

/** Everyone whom this user may see, in the order of the round. `unfolded` names the sides whose rank and file are shown. */
export function listingOf(
  draft: LiveDraft,
  fight: Fight,
  combat: Combat.Implementation,
  unfolded: ReadonlySet<string>,
): Listing {
  const rolls = openRolls(draft, fight);
  const awaited = new Set(rolls ? unrolled(draft, fight, rolls).map(({ group }) => group) : []);
  const members = membersById(fight);
  const listed = combat.combatants.contents.flatMap((combatant): Listed[] => {
    const member = members.get(combatant.id ?? "");
    const seen = member ? !member.hidden || draft.owns(member.creature) : combatant.visible;
    if (!seen) return [];
    const place = placeOf(combatant, fight.state);
    return [{ member, place, row: (): Row => rowFor(draft, fight, combatant, member, place, awaited) }];
  });
  listed.sort((a, b) => compareTurns(a.place, b.place));

  if (draft.rules.initiative.individual && fight.state.round) {
    const sides = sortBy(
      uniqBy(listed, ({ place }) => place.side),
      [({ place }): string => place.side],
    ).filter(({ place }) => draft.byGm || hasMob(draft, membersOf(fight, place.side)));
    return {
      sections: sides.map(({ place }) => sectionFor(draft, fight, place, awaited)),
      lineUp: lineUp(draft, fight, listed, unfolded),
    };
  }
  const sections = new Map<string, Section>();
  for (const { place, row } of listed) {
    const key = `${place.step} ${place.side}`;
    const section = sections.get(key) ?? sectionFor(draft, fight, place, awaited);
    sections.set(key, section);
    section.rows.push(row());
  }
  return { sections: [...sections.values()], lineUp: null };
}
