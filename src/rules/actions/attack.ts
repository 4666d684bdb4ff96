import { union } from "es-toolkit";
import * as v from "valibot";
import { mustHaveEarned, spreadOver } from "../asu/initiative-boons";
import { isHarmful, payFor, unleash } from "../core/powers";
import { BOON_CHOICES, type Strike } from "../core/situation";
import { mustBeAble, volley, type Aims } from "../core/volley";
import { deedOfStrike, takeDeed } from "../fight/deeds";
import { refuseItem } from "../creature";
import { rollCall } from "../mobs/roll-call";
import { action, creatures, modifiers, MOST, name, names, own, whereabouts, whereaboutsOf, type Draft } from "./action";
import { provoke } from "./free-attacks";

const aim = v.object({
  target: v.nullable(name),
  circumstances: v.optional(names, () => []),
  bearing: v.nullish(v.pipe(v.number(), v.finite()), null),
});

const declared = v.object({
  who: name,
  /** An item id, or null for bare hands. */
  weapon: v.nullable(name),
  thrown: v.optional(v.boolean(), false),
  /** The target, and then those that the attack passes to if it has fallen. */
  aims: v.optional(v.pipe(v.array(aim), v.maxLength(MOST)), () => []),
  modifiers,
  damageModifiers: modifiers,
  /** The choice that an initiative of 10 earns. Two enemies are the first two aims. */
  boon: v.optional(v.picklist(BOON_CHOICES)),
  whereabouts,
});

export type DeclaredAttack = v.InferOutput<typeof declared>;

export function aimsOf(draft: Draft, attack: DeclaredAttack): Aims {
  const attacker = own(draft, attack.who);
  const weapon = attacker.profile.weapons.find(({ id }) => id === attack.weapon) ?? null;
  if (attack.weapon !== null && !weapon) refuseItem(attacker, attack.weapon);
  if (attack.boon) mustHaveEarned(draft, attacker, attack.boon);
  const missile = weapon?.use === "missile" || (weapon?.use === "thrown" && attack.thrown);
  const charging = !missile && attacker.member?.state.deeds.includes("charge");
  const toStrike = ({ target, circumstances, bearing }: v.InferOutput<typeof aim>): Strike => ({
    attacker,
    weapon,
    missile,
    target: target === null ? null : draft.creature(target),
    // On a map the token's path says whether it was a charge. With none, the declaration is taken at its word.
    circumstances: charging && bearing === null ? union(circumstances, ["charge"]) : circumstances,
    bearing,
    whereabouts: whereaboutsOf(draft, attack.whereabouts),
    modifiers: attack.modifiers,
    damageModifiers: attack.damageModifiers,
    boon: attack.boon,
  });
  const [first = { target: null, circumstances: [], bearing: null }, ...rest] = attack.aims;
  return [toStrike(first), ...rest.map(toStrike)];
}

const attackSchema = v.object({
  attacks: v.pipe(v.array(declared), v.minLength(1), v.maxLength(MOST)),
  /** An attack that cannot be made is left out, where otherwise it refuses them all. */
  mob: v.optional(v.boolean()),
});

export const attack = action(attackSchema, {
  undoable: true,
  concerns: ({ attacks }) => ({
    creatures: attacks.flatMap(({ who, aims }) => [...aims.flatMap(({ target }) => target ?? []), who]),
  }),
  run(draft, { attacks, mob }, table) {
    draft.withholding = draft.confirming;
    const aims = attacks.map((one) => aimsOf(draft, one));
    if (mob) {
      volley(draft, rollCall(draft, aims.flatMap(spreadOver), table), table);
      return;
    }
    for (const [strike] of aims)
      takeDeed(draft, strike.attacker, deedOfStrike(draft.rules, strike), strike.whereabouts);
    volley(draft, aims.flatMap(spreadOver), table);
  },
});

export const use = action(
  v.object({
    who: name,
    item: name,
    targets: v.optional(names, () => []),
    circumstances: v.optional(names, () => []),
    whereabouts,
  }),
  {
    undoable: true,
    concerns: ({ who, targets }) => ({ creatures: [...targets, who] }),
    run(draft, { who, item, circumstances, ...command }, table) {
      const user = own(draft, who);
      const power = user.profile.powers.find(({ id }) => id === item) ?? refuseItem(user, item);
      const targets = creatures(draft, command.targets);
      draft.withholding = draft.confirming && isHarmful(power);
      for (const extra of draft.rules.extras) extra.beforePower?.(draft, power, user, circumstances);
      mustBeAble(draft, user);
      payFor(draft, user, power, targets);
      if (power.source === "spell") {
        const where = whereaboutsOf(draft, command.whereabouts);
        const spell = { id: power.id, name: power.name, targets: targets.map(({ id }) => id) };
        takeDeed(draft, user, "spell", where);
        if (provoke(draft, { deed: "spell", provoker: user.id, spell }, where.engaged, table)) return;
      }
      unleash(draft, user, power, targets, table);
    },
  },
);
