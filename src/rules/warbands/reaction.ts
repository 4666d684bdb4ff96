import { helplessness } from "../core/condition";
import type { Hit } from "../core/blows";
import type { Creature } from "../creature";
import { isUnderWay } from "../fight/fight";
import { mayReact } from "../fight/order";
import { option } from "../ruleset/options";
import type { Extra } from "../ruleset/parts";
import { sumOf, type Modifier, type Note } from "../table/note";
import type { Table } from "../table/table";
import type { World } from "../world";
import { percentileOf, rollCheck, targetFor } from "./check";
import { EVERYTHING } from "./damage-resistance";

export const REACTION = "warbands/reaction";
const CRITICAL = "warbands/critical-defence";
const LEAST_BRACE = 5;

export const criticalDefence = option("criticalDefence", "ask", "always", "never");

export type Defence = "dodge" | "brace";
/** The last two are the GM's calls on a critical defence. */
export const ANSWERS = ["dodge", "brace", "take", "cancel", "margin"] as const;

/** A hit that waits for its target to dodge or brace, or for the GM's call. */
export interface IncomingHit extends Hit {
  readonly id: string;
  /** The round that it was struck in, whose reaction it would use. Blank outside a fight. */
  readonly round: string;
  /** The margin of a critical defence that the GM has yet to rule on. */
  readonly critical: number | null;
  /** The member whose reaction was spent in answer to it, who gets that back if the attack is undone. */
  readonly spentBy: string | null;
}

export function roundOf({ fight }: World, creature: Creature): string {
  const round = isUnderWay(fight, creature) ? fight?.state.round : null;
  return round ? `${fight?.id} ${round.surprise ? 0 : round.number}` : "";
}

function partsOf(creature: Creature, defence: Defence): Modifier[] {
  return defence === "dodge" ? targetFor(creature, "dex", "acrobatics") : targetFor(creature, "con", "endurance");
}

function targetsOf(creature: Creature): Record<Defence, number> {
  return { dodge: sumOf(partsOf(creature, "dodge")), brace: sumOf(partsOf(creature, "brace")) };
}

/** A brace wins a tie, as it takes off at least 5. */
function betterFor(creature: Creature): Defence {
  const { dodge, brace } = targetsOf(creature);
  return dodge > brace ? "dodge" : "brace";
}

/** Where nobody can be asked, as in a forecast, everyone takes the better chance. */
function standingChoice(world: World, creature: Creature): Defence | "ask" | "none" {
  const { reaction: choice } = percentileOf(creature);
  if (choice === "dodge" || choice === "brace" || choice === "none") return choice;
  const asks = choice === "ask" || (choice === "usual" && creature.profile.role === "character");
  return asks && world.blows ? "ask" : betterFor(creature);
}

/** Rolls the reaction. Gives what it takes off the damage, and whether the GM has yet to rule on it. */
export function react(
  world: World,
  creature: Creature,
  defence: Defence,
  table: Table,
): { cut: number; undecided: boolean } {
  const saying = { rule: REACTION, say: `defence.${defence}` };
  const { passed, margin, critical } = rollCheck(creature, partsOf(creature, defence), saying, table);
  const call = critical ? world.rules.option(criticalDefence) : "never";
  if (call === "always") return { cut: EVERYTHING, undecided: false };
  const cut = passed && defence === "brace" ? Math.max(LEAST_BRACE, margin) : margin;
  return { cut, undecided: call === "ask" && world.blows !== null };
}

/** The line that asks for an answer, on a card or on the sheet. */
export function questionOf(creature: Creature, { id: hit, amount, critical }: IncomingHit): Note {
  const who = creature.id;
  const offers = (critical === null ? ANSWERS.slice(0, 3) : ANSWERS.slice(3)).map((answer) => ({
    say: `defend.${answer}`,
    command: { kind: "defend", who, hit, answer },
  }));
  const asked = { who, values: { amount }, offers, outcome: true };
  if (critical !== null) return { ...asked, rule: CRITICAL, say: "defence.critical", tone: "good" };
  const aside = { say: "defence.chances", who, values: { ...targetsOf(creature), dr: percentileOf(creature).dr } };
  return { ...asked, rule: REACTION, say: "defence.incoming", aside };
}

/** Keeps a hit on the actor, so that it outlasts a reload and the chat log. */
export function keepWaiting(creature: Creature, hit: IncomingHit, table: Table): void {
  creature.affairs.incoming = [...creature.affairs.incoming, hit];
  table.note?.(questionOf(creature, hit));
}

export function waitingHits({ profile, affairs }: Creature): readonly IncomingHit[] {
  return profile.percentile ? affairs.incoming : [];
}

/** Outside a fight there are no rounds, so there is one reaction against each action. */
function hasReaction(world: World, target: Creature): boolean {
  if (helplessness(world, target) || !mayReact(world, target)) return false;
  if (isUnderWay(world.fight, target)) return !target.member?.state.reacted;
  return !world.blows?.some(({ met }) => met?.some(({ who }) => who === target.id));
}

/** When hit, once a round, dodge or brace. Success takes the margin off the damage. */
export const reaction: Extra = {
  id: REACTION,
  slot: "extra",
  requires: ["percentile"],
  options: [criticalDefence],
  meetHit(world, target, hit, table): number | "waits" | null {
    const choice = hasReaction(world, target) ? standingChoice(world, target) : "none";
    if (choice === "none") return null;
    const round = roundOf(world, target);
    const rolled = choice === "ask" ? null : react(world, target, choice, table);
    if (rolled && round && target.member) target.member.state.reacted = true;
    if (rolled && !rolled.undecided) return rolled.cut;
    const id = `${world.stamp}-${hit.blow}`;
    keepWaiting(target, { ...hit, id, round, critical: rolled?.cut ?? null, spentBy: null }, table);
    return "waits";
  },
  roundStarts(_world, fight): void {
    for (const { state } of fight.members) state.reacted = false;
  },
  remark(_world, creature) {
    const count = waitingHits(creature).length;
    return count > 0 ? { rule: REACTION, say: "defence.remark", values: { count } } : null;
  },
  leftFight(_world, creature, table): void {
    for (const hit of waitingHits(creature)) table.note?.(questionOf(creature, hit));
  },
};
