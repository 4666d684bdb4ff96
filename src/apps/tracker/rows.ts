import type { LiveDraft } from "../../play/draft";
import { figureOfCombatant } from "../../play/figures";
import { feetMoved } from "../../play/map/measure";
import type { Place } from "../../play/turn-order";
import { t, wordsFor } from "../../play/words";
import type { Command } from "../../rules/actions";
import { attemptOf, owesDeathSave } from "../../rules/agrimoor/dying";
import { canAct } from "../../rules/core/condition";
import type { Creature } from "../../rules/creature";
import { deedsDone, deedsOpenTo, feetFor, overstep } from "../../rules/fight/deeds";
import { momentOf, type Fight, type Member } from "../../rules/fight/fight";
import { hasActed, isSurprised, stepOf } from "../../rules/fight/order";
import { hasMobbed } from "../../rules/mobs/turn";
import { control, type Control } from "./control";
import { marksFor } from "./marks";
import { standingOf, type Standing } from "./standing";

export interface Row {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly css: string;
  readonly hidden: boolean;
  readonly isDefeated: boolean;
  /** Only for those who own it. */
  readonly hp: string | null;
  readonly remarks: readonly string[];
  readonly icons: readonly { readonly img: string | null; readonly name: string }[];
  readonly acted: boolean;
  /** Under individual initiative, where no heading tells it. */
  readonly standing: Standing | null;
  readonly controls: readonly Control[];
}

export function deathSaveCommand({ creature }: Member): Command {
  return { kind: "deathSave", who: creature.id, attempt: attemptOf(creature) };
}

export function endTurnCommand(fight: Fight, member: Member, done = true): Command {
  return { kind: "endTurn", combat: fight.id, member: member.id, done, from: momentOf(fight.state) };
}

function controlsFor(draft: LiveDraft, fight: Fight, member: Member, awaited: ReadonlySet<string>): Control[] {
  const { creature } = member;
  const { round } = fight.state;
  const name = draft.figures.get(creature.id)?.name ?? "";
  if (!draft.owns(creature)) return [];
  if (owesDeathSave(draft, creature)) {
    return [
      control(t("Tracker.deathSaveFor", { name }), deathSaveCommand(member), { icon: "heart-pulse", primary: true }),
    ];
  }
  if (!canAct(draft, creature)) return [];

  const controls: Control[] = [];
  const group = draft.rules.initiative.groupOf(member);
  const { individual } = draft.rules.initiative;
  // Before the fight, the GM's row is taken up with surprise.
  const mayRoll = individual ? group === member.id && (round || !draft.byGm) : creature.profile.role === "character";
  if (awaited.has(group) && mayRoll) {
    const command: Command = { kind: "rollInitiative", combat: fight.id, group, roller: member.id };
    controls.push(control(t("Tracker.rollAs", { name }), command, { icon: "dice" }));
  }
  if (!round && draft.byGm) controls.push(...marksFor(draft, fight, [member], name));
  if (round && stepOf(draft.rules, round, member) === round.at) {
    const done = round.done.includes(member.id);
    if (!done && deedsOpenTo(draft.rules, creature).length > 0) {
      controls.push(control(t("Turn.declareFor", { name }), "declare", { icon: "person-running" }));
    }
    controls.push(
      control(t("Tracker.endTurnOf", { name }), endTurnCommand(fight, member, !done), { icon: "check", pressed: done }),
    );
  }
  return controls;
}

/** A token can be dragged on after the action, when there is no command left to object to. */
function deedsOf(draft: LiveDraft, creature: Creature): string[] {
  const deeds = deedsDone(draft.rules, creature);
  const done = deeds.map((deed) => t(`Turn.done.${deed.id}`, { feet: feetFor(deed, creature) }));
  const token = draft.figures.get(creature.id)?.token;
  const thisRound = draft.fight?.state.round?.opened.includes(creature.member?.id ?? "");
  const tooFar = token && thisRound ? overstep(creature, deeds, feetMoved(token)) : null;
  return tooFar ? [...done, t("Turn.tooFar", { ...tooFar.values })] : done;
}

function remarksOn(draft: LiveDraft, fight: Fight, { creature, state }: Member): string[] {
  const { life, hp, held } = creature.vitals;
  const remarks = life === "up" ? [] : [t(`Status.${life}`)];
  if (life === "up" && held && hp === 0) remarks.push(t("Tracker.falling"));
  if (life === "up" && draft.rules.initiative.individual && isSurprised(draft, creature)) {
    remarks.push(t("Tracker.surprised"));
  }
  if (state.alert && !state.ambusher && fight.state.round?.surprise) remarks.push(t("Tracker.alert"));
  if (draft.byGm && state.broken && life === "up") remarks.push(t("Tracker.broken"));
  if (life === "up") remarks.push(...deedsOf(draft, creature));
  const fromParts = draft.rules.parts.flatMap((part) => part.remark?.(draft, creature) ?? []);
  return [...remarks, ...fromParts.map((saying) => wordsFor(saying))];
}

/** `awaited` holds the groups that have yet to roll initiative. */
export function rowFor(
  draft: LiveDraft,
  fight: Fight,
  combatant: Combatant.Implementation,
  member: Member | undefined,
  place: Place,
  awaited: ReadonlySet<string>,
): Row {
  const { round } = fight.state;
  const done = member && round && (hasActed(draft.rules, round, member) || hasMobbed(draft, member.creature));
  const acted = Boolean(done && canAct(draft, member.creature));
  const hidden = member?.hidden ?? combatant.hidden;
  const states = {
    active: combatant.parent?.combatant === combatant,
    acting: place.step === round?.at,
    hide: hidden,
    defeated: combatant.isDefeated,
    acted,
  };
  const { creature } = member ?? {};
  return {
    id: combatant.id ?? "",
    name: figureOfCombatant(combatant)?.name ?? combatant.name ?? "",
    img: combatant.img ?? "icons/svg/mystery-man.svg",
    css: Object.entries(states)
      .flatMap(([name, on]) => (on ? name : []))
      .join(" "),
    hidden: combatant.hidden,
    isDefeated: combatant.isDefeated,
    hp: creature && draft.owns(creature) ? `${creature.vitals.hp}/${creature.profile.maxHp}` : null,
    remarks: member ? remarksOn(draft, fight, member) : [t("Tracker.noStats")],
    icons: (combatant.actor?.appliedEffects ?? [])
      .filter(({ statuses }) => statuses.size > 0)
      .map(({ img, name }) => ({ img, name })),
    acted,
    standing: draft.rules.initiative.individual ? standingOf(draft, fight, place, member) : null,
    controls: member ? controlsFor(draft, fight, member, awaited) : [],
  };
}
