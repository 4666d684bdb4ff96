import { inChair } from "../../play/chair";
import { listen } from "../../play/socket";
import { t } from "../../play/words";
import { contentId } from "../../rules/content/ids";
import { drawWelcome, showChosenPreset, stageStarterFight, STARTER_TOPIC } from "./welcome";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "affray.welcomed": boolean;
  }
}

/** Fixed, so that a launch cut off before the setting was stored does not post a second card. */
const WELCOME = contentId("welcome");

async function welcome(): Promise<void> {
  if (game.settings.get("affray", "welcomed") || game.actors.size + game.scenes.size > 0) return;
  if (!game.messages.has(WELCOME)) {
    const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    const data = { _id: WELCOME, whisper, speaker: { alias: game.system.title }, content: t("Welcome.title") };
    await ChatMessage.implementation.create(data, { keepId: true });
  }
  await game.settings.set("affray", "welcomed", true);
  // Foundry starts with the sidebar folded away.
  ui.sidebar.expand();
}

export function registerContent(): void {
  game.settings.register("affray", "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  Hooks.once("ready", () => void inChair(welcome));
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (message.id === WELCOME && game.user.isGM) void drawWelcome(html);
  });
  Hooks.on("affray.rulesChanged", () => showChosenPreset(document));
  listen(STARTER_TOPIC, (_body, sender) => {
    if (sender.isGM) void stageStarterFight();
  });
}
