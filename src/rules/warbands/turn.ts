import { canAct } from "../core/condition";
import type { Creature } from "../creature";
import { isUnderWay } from "../fight/fight";
import { isIn } from "../map/circumstances";
import type { Extra } from "../ruleset/parts";
import type { Objection } from "../table/refusal";
import { demur, type World } from "../world";
import { REACTION } from "./reaction";

export const TURN = "warbands/turn";

// What a turn has been spent on is kept among the member's deeds, each mark followed by its value.
const MARKS = ["action:", "moved:", "rugged:"] as const;
type Mark = (typeof MARKS)[number];

function marked({ member }: Creature, mark: Mark): string | undefined {
  return member?.state.deeds.find((deed) => deed.startsWith(mark))?.slice(mark.length);
}

function setMark({ member }: Creature, mark: Mark, value: string | null): void {
  if (!member) return;
  const others = member.state.deeds.filter((deed) => !deed.startsWith(mark));
  member.state.deeds = value === null ? others : [...others, `${mark}${value}`];
}

export function recordMove(creature: Creature, feet: number, rugged: boolean): void {
  setMark(creature, "moved:", String(Math.round(feet)));
  setMark(creature, "rugged:", rugged ? "" : null);
}

/** warbands/movement: speed is halved on rugged ground. */
function feetAllowed({ profile }: Creature, rugged: boolean): number {
  return rugged ? Math.floor(profile.speed / 2) : profile.speed;
}

function isOnRuggedGround(world: World, creature: Creature): boolean {
  return marked(creature, "rugged:") !== undefined || isIn(world, creature, [], "rugged");
}

function tooFar(creature: Creature, moved: number, rugged: boolean): Objection | null {
  const values = { moved: Math.round(moved), feet: feetAllowed(creature, rugged) };
  if (values.moved <= values.feet) return null;
  return { rule: TURN, say: rugged ? "turn.tooFarRugged" : "turn.tooFar", who: creature.id, values, waiver: "ask" };
}

/** All the attacks of one command, such as claw, claw and bite, are one action. */
function takeAction(world: World, creature: Creature): void {
  if ((marked(creature, "action:") ?? world.stamp) !== world.stamp)
    demur(world, { rule: TURN, say: "turn.actionSpent", who: creature.id, waiver: "ask" });
  setMark(creature, "action:", world.stamp);
}

/** One move action and one standard action a turn. Any limits of labyrinth/actions hold as well. */
export const warbandsTurn: Extra = {
  id: TURN,
  slot: "extra",
  circumstances: [{ id: "rugged", rule: "warbands/movement" }],
  beforePower(world, power, user, circumstances): void {
    if (!isUnderWay(world.fight, user)) return;
    if (power.source !== "spell") takeAction(world, user);
    else setMark(user, "rugged:", isIn(world, user, circumstances, "rugged") ? "" : null);
  },
  deedTaken(world, creature, deed, { moved }): void {
    takeAction(world, creature);
    const objection = deed === "spell" ? tooFar(creature, moved, marked(creature, "rugged:") !== undefined) : null;
    if (objection) demur(world, objection);
  },
  adjust(situation, world): void {
    const { attacker, circumstances, whereabouts } = situation.strike;
    if (!isUnderWay(world.fight, attacker)) return;
    const objection = tooFar(attacker, whereabouts.moved, isIn(world, attacker, circumstances, "rugged"));
    if (objection && !world.waives(objection)) situation.forbidden ??= objection;
  },
  roundStarts(_world, fight): void {
    for (const { creature } of fight.members) for (const mark of MARKS) setMark(creature, mark, null);
  },
  remark(world, creature) {
    if (!isUnderWay(world.fight, creature) || !canAct(world, creature)) return null;
    const left = feetAllowed(creature, isOnRuggedGround(world, creature)) - Number(marked(creature, "moved:") ?? 0);
    const acts = marked(creature, "action:") === undefined;
    const reacts = world.rules.has(REACTION) && !creature.member?.state.reacted;
    const rest = acts ? (reacts ? "both" : "action") : reacts ? "reaction" : "neither";
    return { rule: TURN, say: `turn.${left < 0 ? "over" : "left"}.${rest}`, values: { feet: Math.abs(left) } };
  },
};
