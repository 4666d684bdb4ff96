import { HOUR } from "../agrimoor/waking";
import { shiftHp } from "../core/blows";
import type { HealingPart, Stay } from "../core/rest";
import type { Table } from "../table/table";
import { percentileOf } from "./check";
import { MOST_FATIGUE, setFatigue } from "./fatigue";

const RULE = "warbands/rest";
const NIGHT = 8;

/** How many times these hours run to eight on end. */
function nightsIn(hours: readonly number[]): number {
  let nights = 0;
  let run = 0;
  for (const [index, hour] of hours.entries()) {
    run = hours[index - 1] === hour - 1 ? run + 1 : 1;
    if (run % NIGHT === 0) nights++;
  }
  return nights;
}

/** The odd hours heal as one hour does, or seven of them would be worth more than eight. */
function recover({ creature, unbroken }: Stay, table: Table): void {
  const { id: who, vitals, affairs, profile } = creature;
  const { con, str } = percentileOf(creature).attributes;
  const nights = nightsIn(unbroken);
  const before = vitals.hp;
  shiftHp(creature, nights * (con + str) + (unbroken.length > nights * NIGHT ? Math.floor(con / 2) : 0));
  const amount = vitals.hp - before;
  const aside = { say: "hpChange", who, values: { before, after: vitals.hp, max: profile.maxHp } };
  if (before === profile.maxHp) table.note?.({ rule: RULE, say: "restsUnhurt", who });
  else table.note?.({ rule: RULE, say: "recovers", who, values: { amount }, tone: "good", aside });
  if (nights === 0) return;
  if (affairs.manaSpent > 0) table.note?.({ rule: RULE, say: "manaRestored", who, tone: "good" });
  affairs.manaSpent = 0;
  setFatigue(creature, 0, table);
}

/** An hour's rest heals CON/2. Eight hours heal CON + STR, restore all mana and remove all fatigue. */
export const warbandsRest: HealingPart = {
  id: RULE,
  slot: "healing",
  requires: ["percentile"],
  period: { unit: "hour", seconds: HOUR, most: 720 },
  isSpent: ({ affairs, vitals }) => affairs.fatigue >= MOST_FATIGUE && vitals.hp > 0,
  recover(stays, table): void {
    for (const stay of stays) recover(stay, table);
  },
};
