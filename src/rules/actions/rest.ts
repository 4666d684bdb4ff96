import { sum } from "es-toolkit";
import * as v from "valibot";
import { BATHHOUSE } from "../agrimoor/bathhouse";
import { barToRest, takeRest, type Rest } from "../core/party-rest";
import { become, type Creature, type Role } from "../creature";
import { refuse, within } from "../table/refusal";
import { REACTION, waitingHits } from "../warbands/reaction";
import { demur } from "../world";
import { action, MOST, name, own, mustBeInForce, type Draft } from "./action";

/** Gold pieces a day. */
export const HIGHEST_PRICE = 100_000;
const MOST_INTERRUPTIONS = 10_000;

export function isOfParty(role: Role): boolean {
  return role === "character" || role === "retainer";
}

const schema = v.object({
  party: v.pipe(v.array(v.object({ who: name, baths: v.optional(v.number(), 0) })), v.maxLength(MOST)),
  length: v.number(),
  interrupted: v.optional(v.pipe(v.array(v.number()), v.maxLength(MOST_INTERRUPTIONS)), () => []),
  price: v.optional(v.number(), 0),
});

/** A player may speak for the whole party, but spends only their own gold. */
function resting(draft: Draft, who: string, baths: number): Creature {
  const creature = draft.creature(who);
  if (baths > 0) mustBeInForce(draft, BATHHOUSE);
  if (baths > 0 || !isOfParty(creature.profile.role)) own(draft, who);
  if (waitingHits(creature).length > 0) refuse({ rule: REACTION, say: "defence.first", who: creature.id });
  const bar = barToRest(draft, creature);
  return bar ? refuse({ ...bar, rule: draft.rules.healing.id }) : creature;
}

function askLeave(draft: Draft, { id: who }: Creature, { party, length, interrupted, price }: Rest): void {
  const { id: rule, period } = draft.rules.healing;
  const visits = sum([...party.values()]);
  const values = { count: party.size, length, broken: interrupted.size, visits, price };
  demur(draft, { rule, say: visits > 0 ? "bathsAsked" : `restAsked.${period.unit}`, who, values, waiver: "ask" });
}

export const rest = action(schema, {
  undoable: true,
  concerns: ({ party }) => ({ creatures: party.map(({ who }) => who) }),
  run(draft, command, table) {
    const length = within("restLength", command.length, 1, draft.rules.healing.period.most);
    const plan: Rest = {
      length,
      interrupted: new Set(command.interrupted.map((period) => within("interruption", period, 1, length))),
      price: within("bathPrice", command.price, 0, HIGHEST_PRICE),
      party: new Map(
        command.party.map(({ who, baths }) => [resting(draft, who, within("bathDays", baths, 0, length)), baths]),
      ),
    };
    const [first = refuse({ say: "nobodyRests" })] = plan.party.keys();
    if (!draft.byGm) askLeave(draft, first, plan);
    const { healing } = draft.rules;
    const spent = [...plan.party.keys()].filter((one) => one.vitals.life === "unconscious" && healing.isSpent?.(one));
    for (const one of spent) become(one, "up");
    takeRest(draft, plan, table);
    for (const one of spent) {
      if (healing.isSpent?.(one)) become(one, "unconscious");
      else table.note?.({ rule: healing.id, say: "wakes", who: one.id, tone: "good" });
    }
  },
});
