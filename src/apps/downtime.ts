import { askRest } from "./dialogs/rest-dialog";
import { addDirectoryButton } from "./directory-button";

/** What a sheet says of waking and of breath depends on the clock and the fight, which do not change the actor. */
function redrawWaiting(): void {
  for (const app of foundry.applications.instances.values()) {
    const actor = app instanceof foundry.applications.sheets.ActorSheetV2 ? app.actor : null;
    if (!actor?.is("character", "npc")) continue;
    if (actor.system.vitals.wakesAt !== null || actor.system.breath !== null) void app.render();
  }
}

export function registerDowntime(): void {
  addDirectoryButton({
    className: "affray-rest-party",
    icon: "bed",
    label: "Downtime.Rest.party",
    shown: () => game.user.isGM,
    press: () => askRest(null),
  });
  for (const hook of ["updateWorldTime", "updateCombat", "createCombatant"] as const) Hooks.on(hook, redrawWaiting);
}
