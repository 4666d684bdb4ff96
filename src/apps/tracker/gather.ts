type Token = TokenDocument.Implementation;

export function livingTokens(): Token[] {
  return canvas.scene?.tokens.filter(({ actor }) => actor !== null && !actor.statuses.has("dead")) ?? [];
}

function isFriendly({ disposition }: Token): boolean {
  return disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

export async function reinforce(combat: Combat.Stored | null): Promise<void> {
  const { askWhoJoins } = await import("./muster-dialog");
  await askWhoJoins(combat, livingTokens());
}

/**
 * Puts the selected tokens in the fight, or everyone living on the map when no more than one is selected.
 * Monsters are left selected when they are pasted, so a selection with none of the party in it brings the party too.
 */
export async function gather(combat: Combat.Stored | null): Promise<void> {
  const onMap = livingTokens();
  if (onMap.length === 0) return reinforce(combat);
  const selected = (canvas.tokens?.controlled ?? []).map(({ document }) => document);
  const party = selected.some(isFriendly) ? [] : onMap.filter(isFriendly);
  await TokenDocument.implementation.createCombatants(selected.length > 1 ? [...party, ...selected] : onMap);
}
