import { CHASSIS_IDS, type ChassisId } from "../../rules/chassis";
import type { Part } from "../../rules/ruleset/parts";
import { objectionTo } from "../../rules/table/refusal";
import { chosenRuleset, rulesFor } from "../settings";

/** The fight under way that an actor is in. */
export function fightWith(actor: Actor.Implementation): Combat.Implementation | undefined {
  return game.combats.find(({ started, combatants }) => started && combatants.some((one) => one.actor === actor));
}

/** Whether an actor plays by this part. Under rules that do not compile, nothing is in force. */
export function inForce(actor: Actor.Implementation, { id }: Part): boolean {
  let has = false;
  objectionTo(() => (has = rulesFor(fightWith(actor)).has(id)));
  return has;
}

/** The chassis of the fight that an actor is in, else the world's. */
export function chassisOf(actor: Actor.Implementation | null): ChassisId {
  const world = chosenRuleset()?.chassis;
  // Nearly always every fight goes by the world's chassis, and then there is no need to look for the actor.
  const others = (game.combats as typeof game.combats | undefined)?.filter(
    ({ system }) => (system.ruleset?.chassis ?? world) !== world,
  );
  const id =
    others?.find(({ combatants }) => actor && combatants.some((one) => one.actor === actor))?.system.ruleset?.chassis ??
    world;
  return CHASSIS_IDS.find((one) => one === id) ?? "d20";
}
