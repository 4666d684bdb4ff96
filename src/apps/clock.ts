import { inChair } from "../play/chair";
import { greetMorning } from "../play/mornings";

/** Hexes come and go with the clock, which changes neither the actor nor the fight. */
function redrawHexed(): void {
  const isHexed = (actor: Actor.Implementation | null): boolean =>
    Boolean(actor?.is("character", "npc") && actor.system.hexes.length > 0);
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof foundry.applications.sheets.ActorSheetV2 && isHexed(app.actor)) void app.render();
  }
  if (game.combat?.combatants.some(({ actor }) => isHexed(actor))) void ui.combat.render();
}

export function watchClock(): void {
  Hooks.on("updateWorldTime", (now, delta) => {
    redrawHexed();
    void inChair(() => greetMorning(now - delta, now));
  });
}
