import { t } from "../play/words";
import { whileBusy } from "./busy";
import { askRest } from "./dialogs/rest-dialog";

/** Foundry redraws a directory's parts and leaves the rest of it, so the button may be there already. */
function addRestButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".affray-rest-party")) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "affray-rest-party";
  button.innerHTML = `<i class="fa-solid fa-bed" inert></i> `;
  button.append(t("Downtime.Rest.party"));
  button.addEventListener("click", () => void whileBusy(button, () => askRest(null)));
  directory.append(button);
}

/** What a sheet says of waking and of breath depends on the clock and the fight, which do not change the actor. */
function redrawWaiting(): void {
  for (const app of foundry.applications.instances.values()) {
    const actor = app instanceof foundry.applications.sheets.ActorSheetV2 ? app.actor : null;
    if (!actor?.is("character", "npc")) continue;
    if (actor.system.vitals.wakesAt !== null || actor.system.breath !== null) void app.render();
  }
}

export function registerDowntime(): void {
  Hooks.on("renderActorDirectory", (_app, element) => {
    addRestButton(element);
  });
  for (const hook of ["updateWorldTime", "updateCombat", "createCombatant"] as const) Hooks.on(hook, redrawWaiting);
}
