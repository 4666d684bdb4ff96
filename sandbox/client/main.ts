import { releaseBacklog } from "./core/connection";
import { game } from "./core/game";
import { foundryGlobals } from "./core/globals";
import { Hooks } from "./core/hooks";
import { buildWorld, joinSession, localizeTypes } from "./core/session";
import { shell, type Shell } from "./core/shell";
import { loadModules, loadStyles, loadTranslations } from "./core/system-files";
import { applications, canvas, prepareInterface, showViewedScene, startInterface, ui } from "./ui";

const pageShell: Shell = {
  sheetFor(document) {
    const sheetClass = applications.apps.DocumentSheetConfig.sheetClassFor(document);
    return sheetClass ? new sheetClass({ document }) : null;
  },
  notifyError: (message) => void ui.notifications.error(message),
  confirm: async (title, question) =>
    (await applications.api.DialogV2.confirm({ window: { title }, content: `<p>${question}</p>` })) === true,
  placeableFor: (token) => (token.parent?.isView ? (canvas.tokens.get(token.id) ?? null) : null),
  showViewedScene,
  controlledTokens: () => canvas.tokens.controlled,
};

/** Foundry's order: a system finds no more at each hook than it would there. */
async function boot(): Promise<void> {
  const welcome = await joinSession(location.origin, new URLSearchParams(location.search).get("user") ?? "");
  Object.assign(shell, pageShell);
  Object.assign(globalThis, foundryGlobals({ applications, ui, canvas }));
  prepareInterface();
  await Promise.all([loadStyles(), loadModules()]);
  Hooks.callAll("init");

  await loadTranslations();
  localizeTypes();
  Hooks.callAll("i18nInit");

  buildWorld(welcome);
  Hooks.callAll("setup");

  await startInterface();
  game.ready = true;
  Hooks.callAll("ready");
  releaseBacklog();
}

boot().catch((error: unknown) => {
  const notice = Object.assign(document.createElement("p"), { role: "alert" });
  notice.textContent = `The sandbox could not start. ${String(error)}`;
  document.body.replaceChildren(notice);
  reportError(error);
});
