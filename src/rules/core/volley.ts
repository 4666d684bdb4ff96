import { isSurprised } from "../fight/order";
import type { Creature, Life } from "../creature";
import type { Note } from "../table/note";
import { refuse } from "../table/refusal";
import { forAttack, type Table } from "../table/table";
import { demur, type World } from "../world";
import { hasRunOut, mustHaveAmmunition, noAmmunition, spendAmmunition } from "./ammunition";
import { deal, dealBlow, type Assault, type Blow } from "./blows";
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

/** Why an attack does nothing to its target, if it does not. */
export function foilOf({ rules }: World, strike: Assault & Pick<Strike, "target">): Note | null {
  for (const extra of rules.extras) {
    const foiled = extra.foils?.(strike);
    if (foiled) return foiled;
  }
  return null;
}

function assaultToKeep({ attacker, weapon, target }: Strike): Pick<Blow, "assault"> {
  if (target || !weapon?.tags?.length) return {};
  return { assault: { attacker: { id: attacker.id }, weapon: { name: weapon.name, tags: weapon.tags } } };
}

function resolve(world: World, situation: Situation, table: Table): boolean {
  const { attacker, target } = situation.strike;
  const foiled = foilOf(world, situation.strike);
  if (foiled) {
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
  dealBlow(world, target, { effect: "damage", amount: damage, ...assaultToKeep(situation.strike) }, table);
  return true;
}

/** Makes one attack, and says whether it hit. */
export function attack(world: World, situation: Situation, table: Table): boolean {
  for (const extra of world.rules.extras) extra.attackMade?.(situation.strike, world);
  const hit = resolve(world, situation, table);
  spendAmmunition(situation.strike, table);
  return hit;
}

interface Planned {
  readonly aims: Aims;
  readonly situation: Situation;
  /** How its target stood when the volley began. */
  readonly life: Life | undefined;
}

function plan(world: World, aims: Aims): Planned {
  const first = aims.find(isStanding) ?? aims[0];
  mustBeAble(world, first.attacker);
  if (first.target) confirmFallen(world, first.target);
  const situation = sizeUp(world, first);
  if (situation.forbidden) refuse(situation.forbidden);
  mustHaveAmmunition(world, first);
  return { aims, situation, life: first.target?.vitals.life };
}

/** core/fallen-targets: when the target falls, the rest passes to another standing target or is not made. */
function asThingsStand(world: World, { aims, situation, life }: Planned): Situation | undefined {
  if (situation.strike.target?.vitals.life === life) return situation;
  return aims
    .filter(isStanding)
    .map((strike) => sizeUp(world, strike))
    .find(({ forbidden }) => !forbidden);
}

/** Asks at once for the damage of all that would hit, were nobody else to fall. */
function gatherDamage(world: World, planned: readonly Planned[], table: Table): void {
  table.rehearse?.(
    planned.map((one) => (scratch: Table): unknown => {
      const situation = asThingsStand(world, one);
      if (!situation || !isStanding(situation.strike) || foilOf(world, situation.strike)) return null;
      return world.rules.chassis.strike(situation, scratch);
    }),
  );
}

/** Any number of attacks by any number of attackers, as one action. Returns how many hit. */
export function volley(world: World, attacks: readonly Aims[], table: Table): number {
  const planned = attacks.map((aims) => plan(world, aims));
  table.gather?.(planned.flatMap(({ situation }) => world.rules.chassis.diceToHit(situation) ?? []));
  const several = attacks.some(([{ attacker }]) => attacker !== attacks[0]?.[0].attacker);

  let hits = 0;
  let gathered = false;
  for (const [index, one] of planned.entries()) {
    if (several && !gathered) gatherDamage(world, planned.slice(index), table);
    const its = several ? forAttack(table, index) : table;
    const { strike } = one.situation;
    const next = asThingsStand(world, one);
    const life = next?.strike.target?.vitals.life;
    if (!next) its.note?.({ rule: "core/fallen-targets", say: "attackNotMade", who: strike.attacker.id });
    else if (hasRunOut(world, strike)) its.note?.(noAmmunition(strike));
    else if (attack(world, next, its)) hits++;
    gathered = next?.strike.target?.vitals.life === life;
  }
  return hits;
}
