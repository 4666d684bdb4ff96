import { TERRAIN_LABELS } from "../../data/region/terrain";

const SCENE_TERRAIN = "systems/affray/templates/map/scene-terrain.hbs";

async function addSceneTerrain(
  config: { document: Scene.Implementation; id: string },
  html: HTMLElement,
): Promise<void> {
  const field = await foundry.applications.handlebars.renderTemplate(SCENE_TERRAIN, {
    id: `${config.id}-affray-terrain`,
    choices: { "": "AFFRAY.Map.firmGround", ...TERRAIN_LABELS },
    terrain: config.document.flags.affray?.terrain ?? "",
  });
  // A partial render leaves this tab as it was.
  if (html.querySelector(".affray-scene-terrain")) return;
  html.querySelector('.tab[data-tab="basics"]')?.insertAdjacentHTML("beforeend", field);
}

/** Facing is kept in the fight and on its cards, and Foundry redraws a sheet for neither. */
function redrawFacings(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app.rendered && app.element.querySelector(".shield-panel")) void app.render();
  }
}

export function registerMap(): void {
  Hooks.on("updateCombat", redrawFacings);
  Hooks.on("createChatMessage", (message) => {
    if (message.is("card") && message.system.changes.some(({ account }) => account === "member")) redrawFacings();
  });
  Hooks.on("renderSceneConfig", (config, html) => void addSceneTerrain(config, html));
}
