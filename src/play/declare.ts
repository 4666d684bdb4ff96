import { range } from "es-toolkit";
import type { Command } from "../rules/actions";
import { choicesEarned } from "../rules/asu/initiative-boons";
import type { BoonChoice } from "../rules/core/situation";
import { withSwitches } from "../rules/map/circumstances";
import type { Modifier } from "../rules/table/note";
import { objectionTo } from "../rules/table/refusal";
import { act, type ActOptions } from "./act";
import { combatFor, look, type LiveDraft } from "./draft";
import { refOf } from "./figures";
import { detect, spanTo, type Shot } from "./map/survey";
import { whereaboutsOnMap } from "./map/whereabouts";

type Weapon = Item.OfType<"weapon"> | null;

/** What a person may choose in the attack dialog. A plain click leaves all of it out. */
export interface AttackChoices extends ActOptions {
  readonly targets?: readonly string[] | undefined;
  /** By default, a weapon that can be thrown is thrown at a target that is not in melee. */
  readonly thrown?: boolean | undefined;
  /** Circumstances set by hand, which overrule the map. */
  readonly switches?: Readonly<Record<string, boolean>> | undefined;
  /** Feet moved this turn, in place of what the map shows. */
  readonly moved?: number | undefined;
  readonly modifiers?: Modifier[] | undefined;
  readonly damageModifiers?: Modifier[] | undefined;
  /** For an attacker whose initiative has earned the choice. By default, having two targets is choosing two enemies. */
  readonly boon?: BoonChoice | undefined;
}

/** The tokens that this user is targeting. */
export function targetRefs(): string[] {
  return [...game.user.targets].map((token) => token.document.uuid);
}

/** How things stand between these creatures. Null when the rules do not fit together, which the attack will report. */
export function draftFor(who: string, targets: readonly string[]): LiveDraft | null {
  let draft: LiveDraft | null = null;
  objectionTo(() => (draft = look(combatFor({ creatures: [...targets, who] }))));
  return draft;
}

/** What its initiative lets a creature choose between when it attacks. */
export function boonsOf(who: string, draft: LiveDraft | null): readonly BoonChoice[] {
  let choices: readonly BoonChoice[] = [];
  if (draft) objectionTo(() => (choices = choicesEarned(draft, draft.creature(who))));
  return choices;
}

export function isThrownAt(who: string, weapon: Weapon, target: string | null | undefined): boolean {
  return weapon?.system.use === "thrown" && spanTo(who, target)?.inMelee === false;
}

export function shotAt(who: string, weapon: Weapon, thrown: boolean, target: string | null): Shot {
  return { who, weapon: weapon?.system.weapon ?? null, missile: thrown || weapon?.system.use === "missile", target };
}

/** A weapon's whole routine at the first of the targets. Each attack passes on to the others if that one falls. */
export function attacksAt(
  draft: LiveDraft | null,
  who: string,
  weapon: Weapon,
  choices: AttackChoices & { readonly targets: readonly string[] },
): Command<"attack">["attacks"] {
  const { targets, switches = {}, modifiers = [], damageModifiers = [], boon } = choices;
  const onMap = whereaboutsOnMap(who);
  const { thrown = isThrownAt(who, weapon, targets[0]), moved = onMap.moved } = choices;
  const aims = (targets.length > 0 ? targets : [null]).map((target) => ({
    target,
    circumstances: withSwitches(draft ? detect(draft, shotAt(who, weapon, thrown, target)) : [], switches),
    bearing: spanTo(who, target)?.bearing ?? null,
  }));
  return range(weapon?.system.attacks ?? 1).map(() => ({
    who,
    weapon: weapon?.id ?? null,
    thrown,
    aims,
    modifiers,
    damageModifiers,
    ...(boon ? { boon } : {}),
    whereabouts: { ...onMap, moved },
  }));
}

/** The same, with its attacks taking the targets in turn. */
export function attacksWith(
  actor: Actor.Implementation,
  weapon: Weapon,
  choices: AttackChoices = {},
): Command<"attack">["attacks"] {
  const who = refOf(actor);
  const { targets = targetRefs() } = choices;
  const draft = draftFor(who, targets);
  const { boon = targets.length === 2 ? boonsOf(who, draft).find((one) => one === "twoEnemies") : undefined } = choices;
  return attacksAt(draft, who, weapon, { ...choices, targets, boon }).map(({ aims = [], ...attack }, index) => ({
    ...attack,
    aims: [...aims.slice(index % aims.length), ...aims.slice(0, index % aims.length)],
  }));
}

/** Attacks with a weapon, or with bare hands. With no target each attack gets its own card, as each may hit or not. */
export async function attackWith(...args: Parameters<typeof attacksWith>): Promise<void> {
  const attacks = attacksWith(...args);
  const aimed = attacks.some(({ aims }) => aims?.some(({ target }) => target !== null));
  for (const together of aimed ? [attacks] : attacks.map((one) => [one])) {
    if (!(await act({ kind: "attack", attacks: together }, args[2]))) return;
  }
}
