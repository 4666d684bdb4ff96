import { BOON_CHOICES, type BoonChoice } from "../core/situation";
import type { Aims } from "../core/volley";
import type { Creature } from "../creature";
import { option } from "../ruleset/options";
import type { Extra } from "../ruleset/parts";
import { refuse } from "../table/refusal";
import type { World } from "../world";
import { hitDiceNow } from "./lowered-hit-dice";

const RULE = "asu/initiative-boons";
const FOR_ADVANTAGE = 6;
const FOR_CHOICE = 10;

const boonsFor = option("boonsFor", "characters", "everyone");

/** Its own initiative this round. A monster's is its hit dice, wherever its pace puts it in the order. */
function initiativeOf(world: World, creature: Creature): number {
  const { member, profile } = creature;
  const roll = world.fight?.state.round?.rolls.find(({ group }) => group === member?.id);
  if (!roll || !world.rules.has(RULE)) return 0;
  if (profile.classDie?.die) return roll.total;
  return world.rules.option(boonsFor) === "everyone" ? hitDiceNow(world, creature) : 0;
}

/** What a creature may choose between when it attacks this round. */
export function choicesEarned(world: World, creature: Creature): readonly BoonChoice[] {
  return initiativeOf(world, creature) >= FOR_CHOICE ? BOON_CHOICES : [];
}

/** The attacks that one declaration comes to: one each at its first two targets, if that is the attacker's choice. */
export function spreadOver(aims: Aims): Aims[] {
  const [first, second] = aims;
  if (first.boon !== "twoEnemies") return [aims];
  const { attacker } = first;
  if (!first.target || !second?.target || first.target === second.target)
    refuse({ rule: RULE, say: "boon.needsTwo", who: attacker.id });
  const friend = [first.target, second.target].find(({ member }) => member?.state.side === attacker.member?.state.side);
  if (friend) refuse({ rule: RULE, say: "boon.notAnEnemy", who: attacker.id, whom: friend.id });
  return [[first], [second]];
}

export function mustHaveEarned(world: World, attacker: Creature, choice: BoonChoice): void {
  if (!choicesEarned(world, attacker).includes(choice))
    refuse({ rule: RULE, say: "boon.notEarned", who: attacker.id, values: { number: FOR_CHOICE } });
}

export const initiativeBoons: Extra = {
  id: RULE,
  slot: "extra",
  requires: ["classDieInitiative"],
  options: [boonsFor],
  adjust(situation, world): void {
    const { attacker, boon } = situation.strike;
    if (initiativeOf(world, attacker) >= FOR_ADVANTAGE) situation.advantage ??= RULE;
    if (boon === "doubleDamage") situation.doubled.push(RULE);
  },
  remark(world, creature) {
    const initiative = initiativeOf(world, creature);
    if (initiative < FOR_ADVANTAGE || creature.vitals.life !== "up") return null;
    return { rule: RULE, say: initiative >= FOR_CHOICE ? "boon.choice" : "boon.advantage" };
  },
};
