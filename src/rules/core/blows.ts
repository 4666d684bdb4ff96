import { clamp } from "es-toolkit";
import { become, type Creature, type Held, type Resistance } from "../creature";
import { hadBeforeTie, inTie } from "../fight/fight";
import type { Note } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";

/** A finishing blow is an attack on the dying, which needs no dice. */
type HpEffect = "damage" | "healing" | "finishing";

export interface Blow {
  /** Null until someone picks a target on the card. */
  readonly target: string | null;
  readonly effect: HpEffect | "status";
  readonly amount: number;
  readonly status?: string;
  /** For a blow with no target: the save that whoever is picked will get, and those of them who made it. */
  readonly resistance?: Resistance;
  readonly saved?: readonly string[];
}

/** Records a blow for the card and, unless it has no target or waits for the GM, lands it. */
export function dealBlow(world: World, target: Creature | null, blow: Omit<Blow, "target">, table: Table): void {
  world.blows?.push({ ...blow, target: target?.id ?? null });
  if (target && !world.withholding) landBlow(world, target, blow, table);
}

export function deal(world: World, target: Creature | null, effect: HpEffect, amount: number, table: Table): void {
  dealBlow(world, target, { effect, amount }, table);
}

export function landBlow(
  world: World,
  target: Creature,
  { effect, amount, status }: Omit<Blow, "target">,
  table: Table,
  tied?: boolean,
): void {
  if (effect !== "status") land(world, target, effect, amount, table, tied);
  else if (status && target.vitals.life !== "dead") {
    target.statuses[status] = true;
    const say = hadBeforeTie(world.fight, target, status) ? "gainsStatus" : "gainsStatusAfterTie";
    table.note?.({ say, who: target.id, values: { status }, outcome: true });
  }
}

/** agrimoor/magical-healing lands here too: like damage, it takes effect at once. */
export function land(
  world: World,
  target: Creature,
  effect: HpEffect,
  amount: number,
  table: Table,
  tied = inTie(world.fight, target),
): void {
  const { vitals } = target;
  if (vitals.life === "dead") {
    table.note?.({ say: "alreadyDead", who: target.id, outcome: true });
    return;
  }
  const healing = effect === "healing";
  const before = vitals.hp;
  vitals.lastBlow = world.stamp;
  if (tied) vitals.held ??= { since: world.stamp, spill: 0, struck: 0, healed: 0 };
  shiftHp(target, healing ? amount : -amount);
  if (effect !== "finishing") table.note?.(blowNote(target, healing, amount, before));
  if (vitals.held) hold(target, vitals.held, healing, table);
  else takeEffect(world, target, !healing, healing, table);
}

/** d20/damage: hit points stay between 0 and the maximum. In a tie the excess is kept, to be summed with the rest. */
export function shiftHp({ vitals, profile }: Creature, change: number): void {
  const sum = vitals.hp + (vitals.held?.spill ?? 0) + change;
  vitals.hp = clamp(sum, 0, profile.maxHp);
  if (vitals.held) vitals.held.spill = sum - vitals.hp;
}

function blowNote(target: Creature, healing: boolean, amount: number, before: number): Note {
  const values = { before, after: target.vitals.hp, max: target.profile.maxHp };
  return {
    rule: healing ? "agrimoor/magical-healing" : undefined,
    say: healing ? "isHealed" : "takesDamage",
    who: target.id,
    values: { amount },
    aside: { say: "hpChange", who: target.id, values },
    outcome: true,
  };
}

function hold(target: Creature, held: Held, healing: boolean, table: Table): void {
  if (target.vitals.life !== "up") {
    if (healing) held.healed++;
    else held.struck++;
    table.note?.({ rule: "agrimoor/simultaneous-tie", say: "waitsForTie", who: target.id, outcome: true });
  } else if (target.vitals.hp === 0) {
    table.note?.({ rule: "agrimoor/simultaneous-tie", say: "fightsOn", who: target.id, tone: "bad", outcome: true });
  }
}

/** Lets the blows held through a tie take effect, all at once. */
export function release(world: World, creature: Creature, table: Table): void {
  const { held } = creature.vitals;
  if (!held) return;
  creature.vitals.held = null;
  takeEffect(world, creature, held.struck > 0, held.healed > 0, table);
}

/** What a change of hit points means for a creature's life. */
export function takeEffect(world: World, creature: Creature, struck: boolean, healed: boolean, table: Table): void {
  const { life, hp } = creature.vitals;
  if (life === "dying" || life === "stable") {
    if (struck) kill(creature, "agrimoor/attacked-while-dying", table);
    else if (healed) world.rules.dying.revive(world, creature, table);
  } else if (life !== "dead" && hp === 0) {
    world.rules.dying.fall(world, creature, table);
  }
}

export function kill(creature: Creature, rule: string, table: Table): void {
  become(creature, "dead");
  creature.vitals.hp = 0;
  creature.vitals.held = null;
  table.note?.({ rule, say: "dies", who: creature.id, tone: "bad", outcome: true });
}
