import { clamp } from "es-toolkit";
import { become, type Creature, type Held, type Resistance, type Weapon } from "../creature";
import { hadBeforeTie, inTie } from "../fight/fight";
import type { Note } from "../table/note";
import type { Table } from "../table/table";
import { pastDefence } from "../warbands/damage-resistance";
import type { World } from "../world";

/** A finishing blow is an attack on the dying, which needs no dice. */
type HpEffect = "damage" | "healing" | "finishing";

/** Damage from a weapon or a spell, which its target may defend against. */
export interface Hit {
  /** The card that dealt it, and its place among that card's blows. */
  readonly card: string;
  readonly blow: number;
  readonly amount: number;
}

/** As much of an attack as says whether a target ignores it. */
export interface Assault {
  readonly attacker: Pick<Creature, "id">;
  readonly weapon: Pick<Weapon, "name" | "tags"> | null;
}

export interface Blow {
  /** Null until someone picks a target on the card. */
  readonly target: string | null;
  readonly effect: HpEffect | "status";
  readonly amount: number;
  readonly status?: string;
  /** For a blow with no target: the save that whoever is picked will get, and those of them who made it. */
  readonly resistance?: Resistance;
  readonly saved?: readonly string[];
  /** For a blow with no target, from a weapon with tags: whoever is picked may be immune to it. */
  readonly assault?: Assault;
  /** Damage that no weapon or spell dealt, so that no reaction or armour lessens it. */
  readonly direct?: boolean;
  /** What each target's reaction took off it, which stands at any other strength. */
  readonly met?: readonly { readonly who: string; readonly cut: number }[];
}

export function withCut(blow: Blow, who: string, cut: number): Blow {
  return { ...blow, met: [...(blow.met ?? []).filter((one) => one.who !== who), { who, cut }] };
}

export function isHit({ effect, direct }: Omit<Blow, "target">): boolean {
  return effect === "damage" && !direct;
}

/** Records a blow for the card and, unless it has no target or waits for the GM, lands it. */
export function dealBlow(world: World, target: Creature | null, blow: Omit<Blow, "target">, table: Table): void {
  const index = world.blows?.length ?? 0;
  const recorded = { ...blow, target: target?.id ?? null };
  world.blows?.push(recorded);
  if (!target || world.withholding) return;
  if (!isHit(blow)) return landBlow(world, target, blow, table);
  const cut = landHit(world, target, { card: world.stamp, blow: index, amount: blow.amount }, table);
  if (cut !== null && world.blows) world.blows[index] = withCut(recorded, target.id, cut);
}

/** A blow that is not a hit: a cure, a fall, a number typed in. */
export function deal(world: World, target: Creature | null, effect: HpEffect, amount: number, table: Table): void {
  dealBlow(world, target, { effect, amount, ...(effect === "damage" ? { direct: true } : {}) }, table);
}

/** Lets the target react, and lands what is left unless the hit waits. Returns what a reaction took off. */
export function landHit(world: World, target: Creature, hit: Hit, table: Table, tied?: boolean): number | null {
  const cut = world.rules.extras.find((extra) => "meetHit" in extra)?.meetHit?.(world, target, hit, table) ?? null;
  if (cut === "waits") return null;
  landPastDefence(world, target, hit.amount, cut ?? 0, table, tied);
  return cut;
}

export function landPastDefence(
  world: World,
  target: Creature,
  amount: number,
  cut: number,
  table: Table,
  tied?: boolean,
): void {
  const left = pastDefence(target, amount, cut, table);
  if (left > 0 || amount === 0) land(world, target, "damage", left, table, tied);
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
function takeEffect(world: World, creature: Creature, struck: boolean, healed: boolean, table: Table): void {
  const { life, hp } = creature.vitals;
  const { dying } = world.rules;
  if (life === "dead") return;
  const fallen = life === "dying" || life === "stable" || (life === "unconscious" && dying.knocksOut);
  if (fallen && struck && dying.finishedBy) kill(creature, dying.finishedBy, table);
  else if (hp === 0 && (struck || !fallen)) dying.fall(world, creature, table);
  else if (fallen && healed) dying.revive(world, creature, table);
}

export function kill(creature: Creature, rule: string, table: Table): void {
  become(creature, "dead");
  creature.vitals.hp = 0;
  creature.vitals.held = null;
  table.note?.({ rule, say: "dies", who: creature.id, tone: "bad", outcome: true });
}
