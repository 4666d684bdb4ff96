import type { Creature } from "../creature";
import type { Ability } from "../d20/scores";
import type { Modifier } from "../table/note";
import type { World } from "../world";
import { attributeFor, targetFor } from "./check";
import { perceptionOf } from "./dim-light";
import { isSkill, type Skill } from "./stats";

export const MOST_DIFFICULTY = 500;

/** A skill, or an attribute to roll with no training. */
export type Test = Skill | Ability;

/** The language key of its name. */
export function termFor(test: Test): string {
  return isSkill(test) ? `AFFRAY.Modifier.skill.${test}` : `AFFRAY.Term.${test}`;
}

/** What makes up the target of a check, before its Difficulty. */
export function targetOfTest(
  world: World,
  creature: Creature,
  test: Test,
  circumstances: readonly string[],
): Modifier[] {
  if (!isSkill(test)) return targetFor(creature, test, null);
  const light = test === "perception" ? perceptionOf(world, creature, circumstances) : [];
  return [...targetFor(creature, attributeFor(creature, test), test), ...light];
}
