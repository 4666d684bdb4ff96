import { combatFor } from "../../play/draft";
import { t } from "../../play/words";
import { whileBusy } from "../busy";
import { startMobAttack } from "./start";

function selection(): string[] {
  return (canvas.tokens?.controlled ?? []).map(({ document }) => document.uuid);
}

function attackWithSelection(): Promise<void> {
  const creatures = selection();
  return startMobAttack(combatFor({ creatures }), creatures, true);
}

/** The foot of the tracker offers a mob attack for as long as several tokens are selected. */
function offerSelection(): void {
  const count = selection().length;
  for (const foot of document.querySelectorAll(".affray-next-step")) {
    foot.querySelector(".affray-mob")?.remove();
    // While the sides are being drawn up, the selection is who was gathered, and the next step is to begin.
    if (count < 2 || foot.matches("[data-phase=muster]")) continue;
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className: "affray-mob", textContent: t("Mob.selected", { count }) });
    button.addEventListener("click", () => void whileBusy(button, attackWithSelection));
    foot.append(button);
  }
}

export function registerMobs(): void {
  Hooks.on("renderCombatTracker", offerSelection);
  Hooks.on("controlToken", offerSelection);
}
