import type { LiveDraft } from "../../play/draft";
import { sideName, t } from "../../play/words";
import type { Command } from "../../rules/actions";
import { owesDeathSave } from "../../rules/agrimoor/dying";
import { moraleDue } from "../../rules/agrimoor/morale-triggers";
import { canAct, isFighting } from "../../rules/core/condition";
import { momentOf, phaseOf, sideOf, sidesIn, type Fight, type Member, type Round } from "../../rules/fight/fight";
import { openRolls, unrolled } from "../../rules/fight/initiative";
import { stepOf, yetToAct } from "../../rules/fight/order";
import { control, type Control } from "./control";
import { deathSaveCommand, endTurnCommand } from "./rows";
import { moraleCommand } from "./sections";

export interface NextStep {
  readonly phase: string;
  readonly title: string;
  readonly detail: string;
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
  if (!round || phase === "special") return t(`Tracker.detail.${phase}`);
  const members = phase === "initiative" ? yetToRoll(draft, fight) : inStep(draft, fight, round.at);
  const sides = sidesOf(fight, seen(draft, members));
  if (sides.length === 0) return t("Tracker.detail.unseen");
  // A tie with a side that the viewer cannot see is not announced.
  const tied = round.carried !== null && sides.length > 1;
  return t(`Tracker.detail.${tied ? "tie" : phase === "initiative" ? phase : "acting"}`, { sides: listed(sides) });
}

function advanceLabel(draft: LiveDraft, fight: Fight, round: Round): string {
  if (!round.steps) return t("Tracker.rollFor", { name: listed(sidesOf(fight, yetToRoll(draft, fight))) });
  for (let step = round.at + 1; step < round.steps.length; step++) {
    const able = inStep(draft, fight, step).filter(({ creature }) => canAct(draft, creature));
    if (able.length > 0) return t("Tracker.nextSide", { name: listed(sidesOf(fight, able)) });
  }
  return t(round.carried ? "Tracker.endTie" : "Tracker.nextRound");
}

function gmControls(draft: LiveDraft, fight: Fight): Control[] {
  const { round } = fight.state;
  const combat = fight.id;
  if (!round) {
    const surprise = control(t("Tracker.checkSurprise"), { kind: "begin", combat, surprise: true });
    return [control(t("Tracker.begin"), { kind: "begin", combat }), surprise];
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
  const command: Command = { kind: "rollInitiative", combat: fight.id, group: draft.rules.initiative.groupOf(rolling) };
  return [control(t("Offer.rollInitiative"), command)];
}

/** The phase, and what this user can do about it. */
export function nextStepFor(draft: LiveDraft, fight: Fight | null): NextStep {
  if (!fight || (fight.members.length === 0 && !fight.state.round)) {
    const controls = draft.byGm ? [control(t("Tracker.gather"), "gather", { primary: true })] : [];
    return {
      phase: "none",
      title: t("Tracker.phase.none"),
      detail: t(`Tracker.detail.${draft.byGm ? "gather" : "none"}`),
      controls,
    };
  }
  const { round } = fight.state;
  const phase = phaseOf(fight.state);
  const controls = draft.byGm ? gmControls(draft, fight) : playerControls(draft, fight);
  return {
    phase,
    title: t(`Tracker.phase.${round?.surprise && phase === "special" ? "afterSurprise" : phase}`, {
      round: round?.number ?? 0,
    }),
    detail: detailOf(draft, fight),
    controls: controls.map((one, index) => ({ ...one, primary: index === 0 })),
  };
}
