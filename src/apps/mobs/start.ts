import type { LiveDraft } from "../../play/draft";
import { canAct } from "../../rules/core/condition";
import type { Member } from "../../rules/fight/fight";

/** Whether this user has a mob among these members. Players' characters alone make none. */
export function hasMob(draft: LiveDraft, members: readonly Member[]): boolean {
  const own = members.filter(({ creature }) => draft.owns(creature) && canAct(draft, creature));
  const begun = Boolean(draft.fight?.state.round);
  return begun && own.length > 1 && own.some(({ creature }) => creature.profile.role !== "character");
}

export async function startMobAttack(
  combat: Combat.Implementation | null,
  refs: readonly string[],
  selected = false,
): Promise<void> {
  const { askMobAttack } = await import("./mob-dialog");
  await askMobAttack(combat, refs, selected);
}
