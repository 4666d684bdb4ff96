import { isSurprised } from "../fight/order";
import type { Creature } from "../creature";
import { refuse } from "../table/refusal";
import type { Table } from "../table/table";
import { demur, type World } from "../world";
import { deal, dealBlow } from "./blows";
import { hindrance } from "./condition";
import { sizeUp, type Situation, type Strike } from "./situation";

/** One attack against each target it may go to, first choice first. */
export type Aims = readonly [Strike, ...Strike[]];

/** Objects when a creature is in no state to act. */
export function mustBeAble(world: World, creature: Creature): void {
  const status = hindrance(world, creature);
  if (status) demur(world, { say: "cannotAct", who: creature.id, values: { status }, waiver: "gm" });
  if (isSurprised(world, creature)) {
    demur(world, { rule: world.rules.surprise.id, say: "cannotActSurprised", who: creature.id, waiver: "gm" });
  }
}

function isStanding({ target }: Strike): boolean {
  return target === null || target.vitals.life === "up";
}

/** core/fallen-targets: attacking someone who is down is always a deliberate, confirmed act. */
export function confirmFallen(world: World, target: Creature): void {
  if (target.vitals.life === "up") return;
  if (target.vitals.life === "dead") refuse({ rule: "core/fallen-targets", say: "alreadyDead", who: target.id });
  const values = { status: target.vitals.life };
  demur(world, { rule: "core/fallen-targets", say: "targetIsDown", who: target.id, values, waiver: "anyone" });
}

/** Makes one attack, and says whether it hit. */
export function attack(world: World, situation: Situation, table: Table): boolean {
  const { attacker, target } = situation.strike;
  for (const extra of world.rules.extras) extra.attackMade?.(situation.strike, world);
  for (const extra of world.rules.extras) {
    const foiled = extra.foils?.(situation.strike);
    if (!foiled) continue;
    table.note?.(foiled);
    return false;
  }
  const { finishedBy } = world.rules.dying;
  if (finishedBy && target?.vitals.life === "dying") {
    table.note?.({ rule: finishedBy, say: "strikesDying", who: attacker.id, whom: target.id });
    deal(world, target, "finishing", 0, table);
    return true;
  }
  const damage = world.rules.chassis.strike(situation, table);
  if (damage === null) return false;
  dealBlow(world, target, { effect: "damage", amount: damage }, table);
  return true;
}

/** Any number of attacks by any number of attackers, as one action. Returns how many hit. */
export function volley(world: World, attacks: readonly Aims[], table: Table): number {
  const planned = attacks.map((aims) => {
    const first = aims.find(isStanding) ?? aims[0];
    mustBeAble(world, first.attacker);
    if (first.target) confirmFallen(world, first.target);
    const situation = sizeUp(world, first);
    if (situation.forbidden) refuse(situation.forbidden);
    return { aims, situation, life: first.target?.vitals.life };
  });
  table.gather?.(planned.flatMap(({ situation }) => world.rules.chassis.diceToHit(situation) ?? []));

  let hits = 0;
  for (const { aims, situation, life } of planned) {
    const { attacker, target } = situation.strike;
    // core/fallen-targets: when the target falls, the rest passes to another standing target or is not made.
    const next = target?.vitals.life === life ? situation : nextInReach(world, aims);
    if (!next) table.note?.({ rule: "core/fallen-targets", say: "attackNotMade", who: attacker.id });
    else if (attack(world, next, table)) hits++;
  }
  return hits;
}

function nextInReach(world: World, aims: Aims): Situation | undefined {
  return aims
    .filter(isStanding)
    .map((strike) => sizeUp(world, strike))
    .find((situation) => !situation.forbidden);
}
