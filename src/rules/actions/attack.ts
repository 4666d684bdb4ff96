import * as v from "valibot";
import { usePower } from "../core/powers";
import type { Strike } from "../core/situation";
import { volley, type Aims } from "../core/volley";
import { refuse } from "../table/refusal";
import { action, creatures, modifiers, MOST, name, names, own, whereabouts, whereaboutsOf, type Draft } from "./action";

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
  whereabouts,
});

export type DeclaredAttack = v.InferOutput<typeof declared>;

export function aimsOf(draft: Draft, attack: DeclaredAttack): Aims {
  const attacker = own(draft, attack.who);
  const weapon = attacker.profile.weapons.find(({ id }) => id === attack.weapon) ?? null;
  if (attack.weapon !== null && !weapon) refuse({ say: "noSuchItem", who: attacker.id });
  const toStrike = ({ target, circumstances, bearing }: v.InferOutput<typeof aim>): Strike => ({
    attacker,
    weapon,
    missile: weapon?.use === "missile" || (weapon?.use === "thrown" && attack.thrown),
    target: target === null ? null : draft.creature(target),
    circumstances,
    bearing,
    whereabouts: whereaboutsOf(draft, attack.whereabouts),
    modifiers: attack.modifiers,
    damageModifiers: attack.damageModifiers,
  });
  const [first = { target: null, circumstances: [], bearing: null }, ...rest] = attack.aims;
  return [toStrike(first), ...rest.map(toStrike)];
}

export const attack = action(v.object({ attacks: v.pipe(v.array(declared), v.minLength(1), v.maxLength(MOST)) }), {
  undoable: true,
  concerns: ({ attacks }) => ({
    creatures: attacks.flatMap(({ who, aims }) => [...aims.flatMap(({ target }) => target ?? []), who]),
  }),
  run(draft, { attacks }, table) {
    draft.withholding = draft.confirming;
    const aims = attacks.map((one) => aimsOf(draft, one));
    volley(draft, aims, table);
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
    run(draft, { who, item, targets, circumstances }, table) {
      const user = own(draft, who);
      const power = user.profile.powers.find(({ id }) => id === item) ?? refuse({ say: "noSuchItem", who: user.id });
      draft.withholding = draft.confirming && power.effect !== "healing";
      for (const extra of draft.rules.extras) extra.beforePower?.(draft, power, user, circumstances);
      usePower(draft, user, power, creatures(draft, targets), table);
    },
  },
);
