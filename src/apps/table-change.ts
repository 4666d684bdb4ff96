const HOOKS = [
  "updateActor",
  "updateToken",
  "deleteActor",
  "deleteToken",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "deleteCombatant",
  "updateChatMessage",
  "deleteChatMessage",
  "userConnected",
  "affray.rulesChanged",
] as const;

/** Calls back, once for a burst of them, after anything that can change what the rules would allow. */
export function onTableChange(callback: () => void): void {
  const soon = foundry.utils.debounce(() => {
    if (game.ready) callback();
  }, 20);
  for (const hook of HOOKS) Hooks.on(hook, soon);
}
