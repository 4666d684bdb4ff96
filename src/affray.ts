import { registerContent } from "./apps/content/register";
import { registerSpoils } from "./apps/spoils/register";
import { registerCreation } from "./apps/creation/register";
import { useShortcut } from "./apps/creation/shortcut";
import { registerPaste } from "./apps/paste/register";
import { registerMobs } from "./apps/mobs/register";
import { watchClock } from "./apps/clock";
import { registerDowntime } from "./apps/downtime";
import { registerMap } from "./apps/map/register";
import { registerSheets } from "./apps/sheets";
import { registerTracker } from "./apps/tracker/tracker";
import { registerCards } from "./chat/cards";
import { registerSettings } from "./data/settings";
import { registerDocuments } from "./documents";
import { act } from "./play/act";
import { watchChases } from "./play/chase";
import { watchFollowers } from "./play/hiring";
import { watchMap } from "./play/map/watch";
import { openRelay } from "./play/relay";
import { openSocket } from "./play/socket";
import { startUpkeep } from "./play/upkeep";

Hooks.once("init", () => {
  registerSettings(() => {
    Hooks.callAll("affray.rulesChanged");
  });
  registerDocuments();
  registerSheets();
  registerTracker();
  registerCards();
  registerMap();
  registerContent();
  registerSpoils();
  registerCreation();
  registerPaste();
  registerMobs();
  registerDowntime();
  Object.assign(game.system, { api: { act, useShortcut } });
});

Hooks.once("ready", () => {
  openSocket();
  openRelay();
  startUpkeep();
  watchMap();
  watchChases();
  watchFollowers();
  watchClock();
});
