import { bathRecovery } from "../agrimoor/bathhouse";
import type { Creature } from "../creature";
import type { Dice } from "../table/formula";
import { modify } from "../table/note";
import type { DiceCall, Table } from "../table/table";
import { shiftHp } from "./blows";
import type { Stay } from "./rest";

/** What one day heals. */
export interface Recovery {
  readonly dice: Dice;
  readonly con: number;
}

type RecoveryOn = (stay: Stay, day: number) => Recovery;

/** Keeps one request small enough for Foundry to parse, however deep the wounds. */
const MOST_DAYS_AT_ONCE = 500;

function woundsOf({ creature }: Stay): number {
  return creature.profile.maxHp - creature.vitals.hp;
}

/**
 * The dice of as many days as should see the wounds healed, taking half its best as what a day gives. After bad luck
 * they are at least as many as have gone before, which keeps the requests few. Each day is a throw of its own, because
 * each is kept from going below 0 on its own.
 */
function diceAhead(stay: Stay, from: number, recoveryOn: RecoveryOn): DiceCall[] {
  const calls: DiceCall[] = [];
  let wounds = woundsOf(stay);
  for (const day of stay.unbroken.slice(from, from + MOST_DAYS_AT_ONCE)) {
    if (wounds <= 0 && calls.length >= from) break;
    const { dice, con } = recoveryOn(stay, day);
    calls.push({ dice, purpose: "rest", roller: stay.creature });
    wounds -= (dice.count * dice.sides + con) / 2;
  }
  return calls;
}

function heal(rule: string, stay: Stay, recoveryOn: RecoveryOn, table: Table): void {
  const { creature } = stay;
  const before = creature.vitals.hp;
  const sums = { faces: 0, con: 0, total: 0 };
  let inHand = 0;
  let lastDay = 0;
  for (const [index, day] of stay.unbroken.entries()) {
    if (woundsOf(stay) === 0) break;
    if (inHand === 0) {
      const calls = diceAhead(stay, index, recoveryOn);
      table.gather?.(calls);
      inHand = calls.length;
    }
    inHand--;
    const { dice, con } = recoveryOn(stay, day);
    const faces = table.roll(dice, "rest", creature);
    const gain = Math.max(0, faces + con);
    shiftHp(creature, gain);
    sums.faces += faces;
    sums.con += con;
    sums.total += gain;
    lastDay = day;
  }
  const after = creature.vitals.hp;
  const modifiers = modify(modify([], "con", sums.con), "neverBelowZero", sums.total - sums.faces - sums.con);
  table.note?.({
    rule,
    say: woundsOf(stay) === 0 ? "recoversFully" : "recovers",
    who: creature.id,
    values: { amount: after - before, day: lastDay },
    tone: after > before ? "good" : undefined,
    roll: { total: sums.total, modifiers },
    aside: { say: "hpChange", who: creature.id, values: { before, after, max: creature.profile.maxHp } },
  });
}

/** Each unbroken day heals, until there is nothing left to heal. The first of them restores spells. */
export function healByTheDay(
  rule: string,
  stays: readonly Stay[],
  ordinary: (creature: Creature) => Recovery,
  table: Table,
): void {
  const recoveryOn: RecoveryOn = ({ creature, bathed }, day) => (bathed.has(day) ? bathRecovery : ordinary)(creature);
  table.gather?.(stays.flatMap((stay) => diceAhead(stay, 0, recoveryOn)));
  for (const stay of stays) {
    const { id, affairs } = stay.creature;
    if (woundsOf(stay) > 0) heal(rule, stay, recoveryOn, table);
    else table.note?.({ rule, say: "restsUnhurt", who: id });
    if (!affairs.slotsSpent.some(Boolean)) continue;
    affairs.slotsSpent = [];
    table.note?.({ rule: "core/rest", say: "slotsRestored", who: id, tone: "good" });
  }
}
