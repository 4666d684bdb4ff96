import { warn } from "../../play/words";

/** Puts the selected tokens in the fight, or everyone living on the map when no more than one is selected. */
export async function gather(): Promise<void> {
  const selected = (canvas.tokens?.controlled ?? []).map(({ document }) => document);
  const onMap = canvas.scene?.tokens.filter(({ actor }) => actor !== null && !actor.statuses.has("dead")) ?? [];
  const tokens = selected.length > 1 ? selected : onMap;
  if (tokens.length === 0) warn({ say: "noTokens" });
  else await TokenDocument.implementation.createCombatants(tokens);
}
