import { mustHaveAmmunition } from "../core/ammunition";
import { sizeUp } from "../core/situation";
import { mustBeAble, type Aims } from "../core/volley";
import { deedOfStrike, takeDeed } from "../fight/deeds";
import { objectionTo, refuse, type Objection } from "../table/refusal";
import type { Table } from "../table/table";
import type { World } from "../world";
import { markMobbed } from "./turn";

/** The aims that are open to an attack, which then counts towards its maker's turn. A mob never attacks the fallen. */
function stepUp(world: World, aims: Aims): Aims {
  const [declared] = aims;
  const { attacker } = declared;
  mustBeAble(world, attacker);
  const standing = aims.filter(({ target }) => target?.vitals.life === "up");
  const [nearest = refuse({ say: "mob.nobodyInReach", who: attacker.id })] = standing;
  const first = standing.find((strike) => !sizeUp(world, strike).forbidden) ?? nearest;
  const { forbidden } = sizeUp(world, first);
  if (forbidden) refuse(forbidden);
  mustHaveAmmunition(world, first);
  takeDeed(world, attacker, deedOfStrike(world.rules, first), first.whereabouts);
  markMobbed(world, attacker);
  return [first, ...standing.filter((strike) => strike !== first)];
}

/** Leaves out, with the reason, each attack that cannot be made. If none can, the first reason refuses them all. */
export function rollCall(world: World, attacks: readonly Aims[], table: Table): Aims[] {
  const going: Aims[] = [];
  const reasons = new Map<string, Objection>();
  for (const aims of attacks) {
    const who = aims[0].attacker.id;
    const objection = objectionTo(() => going.push(stepUp(world, aims)));
    if (objection) reasons.set(who, { ...objection, who });
  }
  const [first] = reasons.values();
  if (first && going.length === 0) refuse(first);
  for (const { say, rule, who, whom, values } of reasons.values()) {
    table.note?.({ say, rule, who, whom, values, leftOut: true });
  }
  return going;
}
