import * as v from "valibot";
import { canAct } from "../core/condition";
import { isHarmful, unleash } from "../core/powers";
import { NOWHERE, sizeUp, type Situation } from "../core/situation";
import { attack } from "../core/volley";
import type { Creature, Weapon } from "../creature";
import { deedNamed, feetFor } from "../fight/deeds";
import { mayMakeFreeAttack, provokingRule, weaponsAtHand } from "../fight/free-attacks";
import type { Offer } from "../table/note";
import { objectionTo, refuse } from "../table/refusal";
import type { Table } from "../table/table";
import { action, gmOnly, name, own, type Draft } from "./action";

/** A deed that has to wait for free attacks. */
interface Provocation {
  readonly deed: string;
  readonly provoker: string;
  readonly spell?: { readonly id: string; readonly name: string; readonly targets: readonly string[] };
}

/** Kept on the card that offers the attacks. */
interface Opening {
  provocation: Provocation;
  rule: string;
  /** The foes who have yet to attack or pass. */
  waiting: string[];
  struck: boolean;
  over: boolean;
}

function offer(say: string, kind: string, card: string, more: object = {}): Offer {
  return { say, command: { kind, card, ...more } };
}

/** Each foe has lines of its own, and nothing else on the card tells of it, so one that is hidden stays hidden. */
function callOn(foe: Creature, { rule, provocation }: Opening, card: string, table: Table): void {
  const weapons = weaponsAtHand(foe);
  for (const weapon of weapons) {
    const offers = [offer("freeAttack", "freeAttack", card, { who: foe.id, weapon: weapon?.id ?? null })];
    if (weapon === weapons.at(-1)) offers.push(offer("pass", "freeAttack", card, { who: foe.id, pass: true }));
    const values = weapon ? { item: weapon.name } : {};
    table.note?.({ rule, say: "mayStrikeFree", who: foe.id, whom: provocation.provoker, values, offers });
  }
}

/** Offers the free attacks that a deed gives to foes in melee. Returns whether the deed has to wait for any. */
export function provoke(draft: Draft, provocation: Provocation, engaged: readonly Creature[], table: Table): boolean {
  const { deed, provoker: who, spell } = provocation;
  const rule = provokingRule(draft.rules, deed);
  const foes = engaged.filter((foe) => foe.id !== who && mayMakeFreeAttack(draft, foe));
  if (!rule || foes.length === 0) return false;
  const card = draft.stamp;
  const opening: Opening = { provocation, rule, waiting: foes.map(({ id }) => id), struck: false, over: false };
  Object.assign(draft.thread<Opening>(card), opening);

  const values = spell ? { item: spell.name } : {};
  table.note?.({ say: `begins.${deed}`, who, values, offers: [offer("goAhead", "goAhead", card)] });
  for (const foe of foes) callOn(foe, opening, card, table);
  if (foes.length > 1) {
    const offers = [offer("allAttack", "freeAttack", card), offer("allPass", "freeAttack", card, { pass: true })];
    table.note?.({ say: "allFreeAttacks", secret: true, offers });
  }
  return true;
}

function openingOn(draft: Draft, card: string): Opening {
  const thread = draft.thread<Opening>(card);
  return thread.provocation && !thread.over ? (thread as Opening) : refuse({ say: "freeAttacksOver" });
}

/** Leaves out those who have been deleted. */
function stillHere(draft: Draft, ids: readonly string[]): Creature[] {
  return ids.filter((id) => !objectionTo(() => draft.creature(id))).map((id) => draft.creature(id));
}

function yetToStrike(draft: Draft, { waiting, provocation }: Opening): Creature[] {
  if (draft.creature(provocation.provoker).vitals.life !== "up") return [];
  return stillHere(draft, waiting).filter((foe) => mayMakeFreeAttack(draft, foe));
}

function loseSpell({ rule, provocation: { provoker, spell } }: Opening, table: Table): void {
  if (spell) table.note?.({ rule, say: "losesSpell", who: provoker, values: { item: spell.name }, tone: "bad" });
}

/** Carries out the deed that was waiting, if the one who began it still can. */
function carryOn(draft: Draft, opening: Opening, table: Table): void {
  const { deed: id, provoker: who, spell } = opening.provocation;
  const provoker = draft.creature(who);
  const able = canAct(draft, provoker);
  opening.over = true;
  if (!spell) {
    const deed = deedNamed(draft.rules, id);
    const say = able && deed ? `declares.${id}` : "getsNowhere";
    table.note?.({ rule: opening.rule, say, who, values: { feet: deed ? feetFor(deed, provoker) : 0 } });
  } else if (!opening.struck) {
    const power = provoker.profile.powers.find((one) => one.id === spell.id);
    if (!able || !power) return loseSpell(opening, table);
    draft.withholding = draft.confirming && isHarmful(power);
    unleash(draft, provoker, power, stillHere(draft, spell.targets), table);
  }
}

function aim(draft: Draft, { provocation }: Opening, attacker: Creature, weapon: Weapon | null): Situation {
  return sizeUp(draft, {
    attacker,
    weapon,
    missile: false,
    target: draft.creature(provocation.provoker),
    // The part that grants the attack knows it by the deed that provoked it.
    circumstances: [provocation.deed],
    bearing: null,
    whereabouts: NOWHERE,
    modifiers: [],
    damageModifiers: [],
  });
}

/** The attack with the weapon named, or else with the first that can be used. */
function attackBy(draft: Draft, opening: Opening, foe: Creature, named: string | null | undefined): Situation[] {
  const weapons = weaponsAtHand(foe).filter((weapon) => named === undefined || (weapon?.id ?? null) === named);
  const situations = weapons.map((weapon) => aim(draft, opening, foe, weapon));
  const usable = situations.find(({ forbidden }) => !forbidden);
  if (usable) return [usable];
  return named === undefined ? [] : refuse(situations[0]?.forbidden ?? { say: "noSuchItem", who: foe.id });
}

function strike(draft: Draft, opening: Opening, attacks: readonly Situation[], table: Table): void {
  draft.withholding = draft.confirming;
  table.gather?.(attacks.flatMap((situation) => draft.rules.chassis.diceToHit(situation) ?? []));
  for (const situation of attacks) {
    // core/fallen-targets: nobody strikes on once the target is down.
    if (situation.strike.target?.vitals.life !== "up" || !attack(draft, situation, table)) continue;
    if (!opening.struck) loseSpell(opening, table);
    opening.struck = true;
  }
}

/** One foe attacks or passes, or with no `who` the GM answers for all. After the last, the deed goes ahead. */
export const freeAttack = action(
  v.object({
    card: name,
    who: v.optional(name),
    weapon: v.optional(v.nullable(name)),
    pass: v.optional(v.boolean(), false),
  }),
  {
    undoable: true,
    concerns: ({ card }) => ({ card }),
    run(draft, { card, who, weapon, pass }, table) {
      const opening = openingOn(draft, card);
      if (who === undefined) gmOnly(draft);
      const named = who === undefined ? null : own(draft, who);
      const foes = yetToStrike(draft, opening).filter((foe) => !named || foe === named);
      if (foes.length === 0) refuse({ rule: opening.rule, say: "freeAttacksOver" });
      opening.waiting = opening.waiting.filter((id) => !foes.some((foe) => foe.id === id));

      const attacks = pass ? [] : foes.flatMap((foe) => attackBy(draft, opening, foe, weapon));
      for (const foe of foes.filter((one) => !attacks.some(({ strike: { attacker } }) => attacker === one))) {
        table.note?.({ rule: opening.rule, say: "passesFreeAttack", who: foe.id });
      }
      strike(draft, opening, attacks, table);
      if (yetToStrike(draft, opening).length === 0) carryOn(draft, opening, table);
    },
  },
);

/** For when the last foe awaited has fallen or been deleted, and so will never answer. */
export const goAhead = action(v.object({ card: name }), {
  undoable: true,
  concerns: ({ card }) => ({ card }),
  run(draft, { card }, table) {
    const opening = openingOn(draft, card);
    const { provoker, spell } = opening.provocation;
    own(draft, provoker);
    if (spell && opening.struck) refuse({ say: "freeAttacksOver" });
    if (yetToStrike(draft, opening).length > 0) refuse({ rule: opening.rule, say: "freeAttacksFirst" });
    carryOn(draft, opening, table);
  },
});
