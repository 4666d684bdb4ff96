import type { Part } from "../../rules/ruleset/parts";
import { objectionTo } from "../../rules/table/refusal";
import { rulesFor } from "../settings";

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
