import { groupBy } from "es-toolkit";
import type { LiveDraft } from "../../play/draft";
import { byName } from "../../play/turn-order";
import { sideName, t } from "../../play/words";
import type { Command } from "../../rules/actions";
import { owesDeathSave } from "../../rules/agrimoor/dying";
import { morale, moraleDue } from "../../rules/agrimoor/morale-triggers";
import { canAct, isFighting } from "../../rules/core/condition";
import { momentOf, phaseOf, sideOf, sidesIn, type Fight, type Member, type Round } from "../../rules/fight/fight";
import { openRolls, unrolled } from "../../rules/fight/initiative";
import { stepOf, yetToAct } from "../../rules/fight/order";
import { control, type Control } from "./control";
import { livingTokens } from "./gather";
import { deathSaveCommand, endTurnCommand } from "./rows";
import { moraleCommand } from "./sections";
import { packName } from "./standing";

export interface NextStep {
  readonly phase: string;
  readonly title: string;
  readonly detail: string;
  /** Who is next, under individual initiative. */
  readonly upNext?: string | null;
  /** The first is the obvious one. */
  readonly controls: readonly Control[];
}

function seen(draft: LiveDraft, members: readonly Member[]): Member[] {
  return members.filter((member) => !member.hidden || draft.owns(member.creature));
}

function sidesOf(fight: Fight, members: readonly Member[]): string[] {
  return [...new Set(members.map(({ state }) => state.side))].map((id) => sideName(id, sideOf(fight.state, id).name));
}

function listed(names: readonly string[]): string {
  return game.i18n.getListFormatter().format(names);
}

/** More than this are counted and not named. */
const MOST_NAMED = 3;

/** Sides, or under individual initiative the creatures themselves, with a side's rank and file as one. */
function namesOf(draft: LiveDraft, fight: Fight, members: readonly Member[]): string[] {
  const { initiative } = draft.rules;
  if (!initiative.individual) return sidesOf(fight, members);
  const names = Object.entries(groupBy(members, (one) => initiative.groupOf(one))).map(([group, [first, second]]) =>
    second ? packName(fight, group) : (draft.figures.get(first?.creature.id ?? "")?.name ?? ""),
  );
  names.sort(byName);
  if (names.length <= MOST_NAMED) return names;
  return [...names.slice(0, MOST_NAMED - 1), t("Order.others", { count: names.length - MOST_NAMED + 1 })];
}

/** Of these members, those in the first step to come in which any of them can act. */
function upNext(draft: LiveDraft, round: Round, members: readonly Member[]): Member[] {
  const step = (member: Member): number => stepOf(draft.rules, round, member);
  const later = members.filter((member) => step(member) > round.at && canAct(draft, member.creature));
  const next = Math.min(...later.map(step));
  return later.filter((member) => step(member) === next);
}

function whoIsNext(draft: LiveDraft, fight: Fight): string | null {
  const { round } = fight.state;
  // The GM's button says it.
  if (!round || draft.byGm || !draft.rules.initiative.individual) return null;
  const next = upNext(draft, round, seen(draft, fight.members));
  return next.length > 0 ? t("Tracker.nextSide", { name: listed(namesOf(draft, fight, next)) }) : null;
}

function inStep(draft: LiveDraft, fight: Fight, step: number): Member[] {
  return fight.members.filter((member) => stepOf(draft.rules, fight.state.round, member) === step);
}

function yetToRoll(draft: LiveDraft, fight: Fight): Member[] {
  const rolls = openRolls(draft, fight);
  return rolls ? unrolled(draft, fight, rolls).flatMap(({ members }) => members) : [];
}

function detailOf(draft: LiveDraft, fight: Fight): string {
  const { round } = fight.state;
  const phase = phaseOf(fight.state);
  if (phase === "special" && !draft.rules.has(morale.id)) return t("Order.roundOver");
  if (!round || phase === "special") return t(`Tracker.detail.${phase}`);
  const { individual } = draft.rules.initiative;
  const acting = individual ? yetToAct(draft, fight) : inStep(draft, fight, round.at);
  const sides = namesOf(draft, fight, seen(draft, phase === "initiative" ? yetToRoll(draft, fight) : acting));
  if (sides.length === 0) return t("Tracker.detail.unseen");
  if (individual && phase !== "initiative" && sides.length === 1) return t("Order.toAct", { name: listed(sides) });
  // A tie with a side that the viewer cannot see is not announced.
  const tied = round.carried !== null && sides.length > 1;
  return t(`Tracker.detail.${tied ? "tie" : phase === "initiative" ? phase : "acting"}`, { sides: listed(sides) });
}

function advanceLabel(draft: LiveDraft, fight: Fight, round: Round): string {
  if (!round.steps && draft.rules.initiative.individual) return t("Order.rollForTheRest");
  if (!round.steps) return t("Tracker.rollFor", { name: listed(sidesOf(fight, yetToRoll(draft, fight))) });
  const next = upNext(draft, round, fight.members);
  if (next.length > 0) return t("Tracker.nextSide", { name: listed(namesOf(draft, fight, next)) });
  return t(round.carried ? "Tracker.endTie" : "Tracker.nextRound");
}

function gmControls(draft: LiveDraft, fight: Fight): Control[] {
  const { round } = fight.state;
  const combat = fight.id;
  if (!round) {
    const surprise = control(t("Tracker.checkSurprise"), { kind: "begin", combat, surprise: true });
    return [
      control(t("Tracker.begin"), { kind: "begin", combat }),
      ...(draft.rules.surprise.asks.includes("dice") ? [surprise] : []),
    ];
  }
  const from = momentOf(fight.state);
  const advance = control(advanceLabel(draft, fight, round), { kind: "advance", combat, from });
  const back = control(t("Tracker.back"), { kind: "advance", combat, by: "back", from }, { icon: "backward-step" });
  const due =
    phaseOf(fight.state) === "special" ? sidesIn(fight).find((side) => moraleDue(fight, side).length > 0) : undefined;
  if (due) return [control(t("Offer.morale"), { ...moraleCommand(fight, due), onlyIfDue: true }), advance, back];
  const fighting = sidesOf(
    fight,
    fight.members.filter(({ creature }) => isFighting(draft, creature)),
  );
  const over =
    fighting.length < 2 && sidesIn(fight).length > 1 && !fight.members.some(({ creature }) => creature.vitals.held);
  if (over) return [control(t("Tracker.end"), "endCombat"), advance, back];
  return [advance, back, control(t("Tracker.end"), "endCombat", { icon: "xmark" })];
}

function playerControls(draft: LiveDraft, fight: Fight): Control[] {
  const mine = (members: readonly Member[]): Member[] => members.filter(({ creature }) => draft.owns(creature));
  const named = (key: string, member: Member): string =>
    t(key, { name: draft.figures.get(member.creature.id)?.name ?? "" });
  const dying = mine(fight.members).find(({ creature }) => owesDeathSave(draft, creature));
  if (dying) return [control(named("Tracker.deathSaveFor", dying), deathSaveCommand(dying))];
  const [acting] = mine(yetToAct(draft, fight));
  if (acting) return [control(named("Tracker.endTurnOf", acting), endTurnCommand(fight, acting))];
  const [rolling] = mine(yetToRoll(draft, fight));
  if (!rolling) return [];
  const group = draft.rules.initiative.individual ? undefined : draft.rules.initiative.groupOf(rolling);
  const command: Command = { kind: "rollInitiative", combat: fight.id, group };
  return [control(t("Offer.rollInitiative"), command)];
}

/** The phase, and what this user can do about it. */
export function nextStepFor(draft: LiveDraft, fight: Fight | null): NextStep {
  if (!fight || (draft.combat?.combatants.size === 0 && !fight.state.round)) {
    const gather = livingTokens().length > 0 ? "gather" : "choose";
    const controls = draft.byGm ? [control(t(`Tracker.${gather}`), "gather", { primary: true })] : [];
    return {
      phase: "none",
      title: t("Tracker.phase.none"),
      detail: t(`Tracker.detail.${draft.byGm ? gather : "none"}`),
      controls,
    };
  }
  const { round } = fight.state;
  const phase = phaseOf(fight.state);
  const controls = draft.byGm
    ? [...gmControls(draft, fight), control(t("Tracker.reinforce"), "reinforce", { icon: "user-plus" })]
    : playerControls(draft, fight);
  return {
    phase,
    title: t(`Tracker.phase.${round?.surprise && phase === "special" ? "afterSurprise" : phase}`, {
      round: round?.number ?? 0,
    }),
    detail: detailOf(draft, fight),
    upNext: whoIsNext(draft, fight),
    controls: controls.map((one, index) => ({ ...one, primary: index === 0 })),
  };
}
