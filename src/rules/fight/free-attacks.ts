import { canAct } from "../core/condition";
import type { Creature, Weapon } from "../creature";
import type { Rules } from "../ruleset/parts";
import type { World } from "../world";
import { mayReact } from "./order";

/** The rule under which this deed gives foes in melee a free attack, if any does. */
export function provokingRule(rules: Rules, deed: string): string | undefined {
  return rules.extras.find(({ provokes }) => provokes === deed)?.id;
}

/** A free attack is not the foe's turn, so what it has done with that does not matter. */
export function mayMakeFreeAttack(world: World, foe: Creature): boolean {
  return canAct(world, foe) && mayReact(world, foe);
}

/** What it can strike with in melee. Null is bare hands. */
export function weaponsAtHand({ profile, stock }: Creature): (Weapon | null)[] {
  const weapons = profile.weapons.filter(({ id, use }) => use !== "missile" && stock[id] !== 0);
  return weapons.length > 0 ? weapons : [null];
}
