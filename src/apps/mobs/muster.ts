import { groupBy, memoize, sortBy, uniqBy } from "es-toolkit";
import { targetRefs } from "../../play/declare";
import type { LiveDraft } from "../../play/draft";
import type { Figure } from "../../play/figures";
import { spanBetween, type Span } from "../../play/map/measure";
import type { Creature } from "../../rules/creature";
import { isReady } from "../../rules/mobs/turn";
import { stepOf } from "../../rules/fight/order";
import { canAct } from "../../rules/core/condition";
import { objectionTo } from "../../rules/table/refusal";

export interface Fighter extends Figure {
  /** How a command names it. */
  readonly ref: string;
  readonly creature: Creature;
  /** It takes part unless the user says otherwise. */
  readonly likely: boolean;
}

/** Who might attack, and whom. */
export interface Muster {
  readonly draft: LiveDraft;
  /** By kind, and the likely first in each. */
  readonly kinds: Readonly<Record<string, readonly Fighter[]>>;
  readonly foes: readonly Fighter[];
  spansFrom(attacker: Fighter): ReadonlyMap<string, Span | null>;
}

/** Those of these that the rules can read. */
function creaturesOf(draft: LiveDraft, refs: readonly string[]): Creature[] {
  const found = new Set<Creature>();
  for (const ref of refs) objectionTo(() => found.add(draft.creature(ref)));
  return [...found];
}

/** `likely` is narrowed by each of the `preferences` in turn, unless that would leave nobody. */
function fightersOf(
  draft: LiveDraft,
  creatures: readonly Creature[],
  preferences: readonly ((creature: Creature) => boolean)[],
): Fighter[] {
  const likely = new Set(preferences.reduce((left, is) => (left.some(is) ? left.filter(is) : left), creatures));
  return creatures.flatMap((creature) => {
    const figure = draft.figures.get(creature.id);
    return figure ? { ...figure, ref: figure.token?.uuid ?? figure.id, creature, likely: likely.has(creature) } : [];
  });
}

/** With no fight there are no sides, so the foes are the scene's tokens of another disposition. */
function opponentsOf(draft: LiveDraft, attackers: readonly Fighter[]): Creature[] {
  const sides = new Set(attackers.map(({ creature }) => creature.member?.state.side));
  if (draft.fight) {
    return draft.fight.members.flatMap(({ state, creature, defeated }) =>
      defeated || sides.has(state.side) ? [] : creature,
    );
  }
  const dispositions = new Set(attackers.map(({ token }) => token?.disposition));
  const tokens = attackers[0]?.token?.parent?.tokens.filter(({ disposition }) => !dispositions.has(disposition)) ?? [];
  return creaturesOf(
    draft,
    tokens.map(({ uuid }) => uuid),
  );
}

function foesOf(draft: LiveDraft, attackers: readonly Fighter[]): Fighter[] {
  const targeted = creaturesOf(draft, targetRefs());
  const isHidden = ({ id }: Creature): boolean => draft.figures.get(id)?.hidden ?? false;
  const standing = [...new Set([...opponentsOf(draft, attackers), ...targeted])].filter(
    (one) =>
      one.vitals.life === "up" &&
      (!isHidden(one) || draft.owns(one)) &&
      !attackers.some(({ creature }) => creature === one),
  );
  const foes = fightersOf(draft, standing, [
    (one): boolean => targeted.includes(one),
    (one): boolean => targeted.includes(one) || !isHidden(one),
    (one): boolean => targeted.includes(one) || (one.member?.state.side !== "neutral" && !one.statuses.surrendered),
  ]);
  return foes.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
}

/** Musters a selection, all of whom are meant, or else the members of a side, of whom those yet to act are. */
export function musterOf(draft: LiveDraft, refs: readonly string[], selected: boolean): Muster {
  const round = draft.fight?.state.round;
  const own = creaturesOf(draft, refs).filter(
    (one) => draft.owns(one) && (selected ? one.vitals.life === "up" : canAct(draft, one)),
  );
  const preferences = [
    (one: Creature): boolean => one.profile.role !== "character",
    (one: Creature): boolean => isReady(draft, one),
    ({ member }: Creature): boolean => Boolean(round && member && stepOf(draft.rules, round, member) === round.at),
  ];
  const attackers = fightersOf(draft, own, selected ? [] : preferences).map((one) =>
    selected || isReady(draft, one.creature) ? one : { ...one, likely: false },
  );
  const foes = foesOf(draft, attackers);
  return {
    draft,
    kinds: groupBy(sortBy(attackers, [({ likely }): number => (likely ? 0 : 1)]), (one) => one.creature.profile.kind),
    foes,
    spansFrom: memoize(({ token }: Fighter) => new Map(foes.map((foe) => [foe.ref, spanBetween(token, foe.token)]))),
  };
}

export type Arm = Pick<Item.OfType<"weapon">["system"], "use" | "equipped"> & { readonly item: Item.OfType<"weapon"> };

/** The weapons that any of these carry and the rules can read. */
export function armsOf(...fighters: readonly Fighter[]): Arm[] {
  const arms = fighters.flatMap(({ actor, creature }) =>
    creature.profile.weapons.flatMap(({ id, use }) => {
      const item = actor.items.get(id);
      return item?.is("weapon") ? { item, use, equipped: item.system.equipped } : [];
    }),
  );
  return uniqBy(arms, ({ item }) => item.id);
}
