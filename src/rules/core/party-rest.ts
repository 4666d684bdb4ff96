import { range } from "es-toolkit";
import { payForBaths } from "../agrimoor/bathhouse";
import { breathLeft, SUFFOCATION } from "../agrimoor/suffocation";
import { timeAsleep, wakeIfDue } from "../agrimoor/waking";
import type { Creature } from "../creature";
import { isUnderWay } from "../fight/fight";
import type { Saying } from "../table/note";
import { writeList } from "../table/number-list";
import type { Table } from "../table/table";
import type { World } from "../world";
import type { Stay } from "./rest";

export interface Rest {
  /** Each with the number of days that it means to spend at the bathhouse. */
  readonly party: ReadonlyMap<Creature, number>;
  /** In the healing part's periods, which are counted from 1. */
  readonly length: number;
  readonly interrupted: ReadonlySet<number>;
  /** Of a day at the bathhouse. */
  readonly price: number;
}

/** Why a creature cannot rest, if it cannot. */
export function barToRest(world: World, creature: Creature): Saying | null {
  const { life } = creature.vitals;
  const because = (reason: string): Saying => ({ say: `cannotRest.${reason}`, who: creature.id });
  if (life === "dead" || life === "dying") return because(life);
  if (isUnderWay(world.fight, creature)) return because("fighting");
  return world.rules.has(SUFFOCATION) && breathLeft(creature) !== null ? because("suffocating") : null;
}

/** Rest starts once a creature is awake, so the period in which it wakes is not a full one. */
function periodsAwake(world: World, creature: Creature, length: number): number[] {
  const slept = Math.ceil(timeAsleep(creature.vitals, world.clock.time) / world.rules.healing.period.seconds);
  return range(Math.min(slept, length) + 1, length + 1);
}

export function takeRest(world: World, { party, length, interrupted, price }: Rest, table: Table): void {
  const { healing } = world.rules;
  const { id: rule, period } = healing;
  table.note?.({ rule, say: `rest.${period.unit}`, values: { length } });
  if (interrupted.size > 0) {
    table.note?.({ rule, say: `interrupted.${period.unit}`, values: { list: writeList(interrupted) }, tone: "bad" });
  }
  const stays = [...party].map(([creature, baths]): Stay => {
    const awake = periodsAwake(world, creature, length);
    const bathed = awake.slice(0, baths);
    const broken = bathed.filter((day) => interrupted.has(day));
    if (bathed.length > 0) payForBaths(creature, bathed.length, broken.length, price, table);
    return { creature, unbroken: awake.filter((day) => !interrupted.has(day)), bathed: new Set(bathed) };
  });

  world.clock.time += length * period.seconds;
  for (const { creature, unbroken } of stays) {
    wakeIfDue(world, creature, table);
    if (unbroken.length === 0) table.note?.({ rule, say: `noFullRest.${period.unit}`, who: creature.id });
    else if (creature.vitals.hp < creature.profile.maxHp) creature.vitals.lastBlow = world.stamp;
  }
  healing.recover(
    stays.filter(({ unbroken }) => unbroken.length > 0),
    table,
  );
}
