import { HOUR } from "../agrimoor/waking";
import { kill } from "../core/blows";
import { become, type Creature, type Vitals } from "../creature";
import { isUnderWay } from "../fight/fight";
import type { DyingPart } from "../ruleset/parts";
import type { Note } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";
import { rollCheck, targetFor } from "./check";
import { collapseIfSpent } from "./fatigue";

// All of this is kept in the vitals, so that undoing the blow undoes it too. `savesOwed` says that the GM has yet to
// pick, `wakesAt` is when the next roll or the waking is due, and `savesTried` says that this roll has been called for.

export const DOWNED = "warbands/downed";
export const FATES = ["unconscious", "dying", "dead"] as const;
type Fate = (typeof FATES)[number];
type State = Omit<Vitals, "hp">;

const DIFFICULTY = 60;

export function awaitsFate({ life, savesOwed }: State): boolean {
  return life !== "up" && life !== "dead" && savesOwed > 0;
}

export function owesDyingRoll(state: State, time: number): boolean {
  return state.life === "dying" && !awaitsFate(state) && (state.wakesAt ?? Infinity) <= time;
}

function isKnockedOut(vitals: Vitals): boolean {
  return vitals.life === "unconscious" && vitals.hp === 0 && !awaitsFate(vitals);
}

function fateQuestion({ id: who, profile, vitals }: Creature): Note {
  const usual = profile.role === "character" ? "unconscious" : "dead";
  const offers = [usual, ...FATES.filter((fate) => fate !== usual)].map((fate) => ({
    say: `${fate === usual ? "usualFate" : "fate"}.${fate}`,
    command: { kind: "fate", who, fate, after: vitals.lastBlow },
  }));
  return { rule: DOWNED, say: "downed.falls", who, tone: "bad", offers, outcome: true };
}

function rollQuestion({ id: who, vitals }: Creature): Note {
  const offers = [{ say: "dyingRoll", command: { kind: "dyingRoll", who, due: vitals.wakesAt } }];
  return { rule: DOWNED, say: "downed.rollDue", who, tone: "bad", offers };
}

/** What a downed creature is waiting for, if anything. */
export function downedQuestion(world: World, creature: Creature): Note | null {
  if (!world.rules.has(DOWNED)) return null;
  if (awaitsFate(creature.vitals)) return fateQuestion(creature);
  return owesDyingRoll(creature.vitals, world.clock.time) ? rollQuestion(creature) : null;
}

function getUp(creature: Creature, say: string, table: Table): void {
  become(creature, "up");
  creature.vitals.hp = Math.max(1, creature.vitals.hp);
  table.note?.({ rule: DOWNED, say, who: creature.id, tone: "good", outcome: true });
  collapseIfSpent(creature, table);
}

export function meetFate(world: World, creature: Creature, fate: Fate, table: Table): void {
  if (fate === "dead") return kill(creature, DOWNED, table);
  if (fate === "unconscious" && !isUnderWay(world.fight, creature)) return getUp(creature, "downed.comesRound", table);
  become(creature, fate);
  if (fate === "dying") creature.vitals.wakesAt = world.clock.time + HOUR;
  table.note?.({ rule: DOWNED, say: `downed.${fate}`, who: creature.id, tone: "bad" });
}

/** No hour has been started, as when the status was set by hand, or the clock has been put back. */
function isAdrift({ life, wakesAt }: State, time: number): boolean {
  return (life === "dying" || life === "stable") && (wakesAt ?? Infinity) > time + 2 * HOUR;
}

function isBehind(state: State, time: number): boolean {
  if (state.life === "up" || state.life === "dead" || awaitsFate(state)) return false;
  if (isAdrift(state, time)) return true;
  return (state.wakesAt ?? Infinity) <= time && (state.life !== "dying" || state.savesTried === 0);
}

/** However many hours have gone by, one roll is called for. The next follows only if that fails. */
function timePasses({ clock: { time } }: World, creature: Creature, table: Table): void {
  const { vitals } = creature;
  if (!isBehind(vitals, time)) return;
  if (isAdrift(vitals, time)) {
    become(creature, vitals.life);
    vitals.wakesAt = time + HOUR;
  } else if (vitals.life === "dying") {
    vitals.savesTried = 1;
    table.note?.(rollQuestion(creature));
  } else {
    getUp(creature, "downed.comesRound", table);
  }
}

/** CON + Endurance at Difficulty 60. A failed hour leaves them dying, and the stable come round an hour later. */
export function rollToStabilise(world: World, creature: Creature, table: Table): void {
  const { vitals } = creature;
  const parts = [...targetFor(creature, "con", "endurance"), { label: "difficulty", value: -DIFFICULTY }];
  const { passed } = rollCheck(creature, parts, { rule: DOWNED, say: "downed.roll" }, table);
  const next = (vitals.wakesAt ?? world.clock.time) + HOUR;
  become(creature, passed ? "stable" : "dying");
  vitals.wakesAt = next;
  timePasses(world, creature, table);
}

/** At 0 hp the GM picks: unconscious, dying or dead. More damage to someone who is down puts the question again. */
export const downed: DyingPart = {
  id: DOWNED,
  slot: "dying",
  requires: ["percentile"],
  knocksOut: true,
  isBehind,
  timePasses,
  fall(_world, creature, table): void {
    const { vitals } = creature;
    if (vitals.life === "up") become(creature, "unconscious");
    vitals.savesOwed = 1;
    table.note?.(fateQuestion(creature));
  },
  revive(_world, creature, table): void {
    getUp(creature, "isUpAgain", table);
  },
  leftFight(_world, creature, table): void {
    if (isKnockedOut(creature.vitals)) getUp(creature, "downed.comesRound", table);
  },
  remark(world, { vitals }) {
    if (awaitsFate(vitals)) return { rule: DOWNED, say: "downed.undecidedRemark" };
    return owesDyingRoll(vitals, world.clock.time) ? { rule: DOWNED, say: "downed.rollRemark" } : null;
  },
};
