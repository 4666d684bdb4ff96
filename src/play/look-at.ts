import { objectionTo } from "../rules/table/refusal";
import { combatFor, look, type LiveDraft } from "./draft";
import { warn } from "./words";

/** A draft of the fight that a creature is in, or of the world if it is in none. */
export function lookAt(ref: string): LiveDraft {
  return look(combatFor({ creatures: [ref] }));
}

/** The same for a dialog that is about to open. If the rules cannot read the creature, the user is told why. */
export function lookOrWarn(ref: string): LiveDraft | null {
  const objection = objectionTo(() => lookAt(ref).creature(ref));
  return objection ? warn(objection) || null : lookAt(ref);
}
